import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

const USUAL_PORT = "8080";

/** Serves a folder on this machine: on `port` if it is free, and else on any that is. */
export async function serveAndTell(
  folder: string,
  port = process.env.PORT || USUAL_PORT,
): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Error(`A port is a number up to 65535, not "${port}".`);
  const server = createServer(sirv(folder, { dev: true }));
  const host = process.env.TANDEM_HOST ?? "127.0.0.1";
  try {
    await once(server.listen(Number(port), host), "listening");
  } catch {
    await once(server.listen(0, host), "listening");
  }
  const url = `http://${host}:${(server.address() as AddressInfo).port}/`;
  console.log(`\n  Tandem is running at ${url}\n  Press Ctrl+C to stop.\n`);
}
