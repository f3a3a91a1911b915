// The few changes that let a solution stand in a driver's file. Each keeps every line's number.

/** What bits/stdc++.h is used for, where there is none: on macOS, and with clang. */
const STANDARD_HEADERS =
  "algorithm array bitset cassert cctype cfloat climits cmath cstdint cstdio cstdlib cstring deque functional iomanip iostream iterator limits list map memory numeric optional queue set sstream stack string tuple unordered_map unordered_set utility vector";

export function forCpp(source: string): Record<string, string> {
  const standIns = STANDARD_HEADERS.split(" ").map((header) => `#include <${header}>`);
  const lines = source.split("\n").map((line, at) => {
    if (!/^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h[>"]/.test(line)) return line;
    return [
      "#if __has_include(<bits/stdc++.h>)",
      line,
      "#else",
      ...standIns,
      "#endif",
      `#line ${at + 2} "solution.cpp"`,
    ].join("\n");
  });
  return { SOLUTION: lines.join("\n") };
}

const JAVA_TOKENS =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[{}]|\bpackage\s+[^;]+;|\bpublic\b|\b(?:class|enum|record|interface)\s+([\p{L}\p{N}_$]+)/gu;

/** Without its package, and with no class public, since the file has the driver's name. */
export function forJava(source: string): Record<string, string> {
  const classes: string[] = [];
  let depth = 0;
  const solution = source.replace(JAVA_TOKENS, (token, name?: string) => {
    depth += Number(token === "{") - Number(token === "}");
    if (depth > 0) return token;
    if (name) classes.push(name);
    return /^(package|public)\b/.test(token) ? token.replace(/[^\n]/g, " ") : token;
  });
  return { SOLUTION: solution, CLASSES: classes.map((name) => `"${name}"`).join(", ") };
}
