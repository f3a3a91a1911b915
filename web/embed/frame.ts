// The script of embed.html. It sets styles itself, since a host's policy may allow no style sheet.

const element = document.createElement("tandem-puzzle");
const show = (): void => element.setAttribute("puzzle", location.hash || "#");
element.setAttribute("fill", "");
show();
addEventListener("hashchange", show);
document.documentElement.lang = navigator.language;
document.body.style.margin = "0";
document.querySelector("main")?.replaceChildren(element);
