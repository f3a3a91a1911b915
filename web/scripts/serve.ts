import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { DIST } from "./bundle.ts";

const USUAL_PORT = 8080;

export interface Site {
  url: string;
  server: Server;
}

/** Serves dist/ on this machine: on `port` if it is free, and else on any that is. */
export async function serve(port = Number(process.env.PORT ?? USUAL_PORT)): Promise<Site> {
  const server = createServer(sirv(DIST, { dev: true }));
  const host = process.env.TANDEM_HOST ?? "127.0.0.1";
  try {
    await once(server.listen(port, host), "listening");
  } catch {
    await once(server.listen(0, host), "listening");
  }
  return { url: `http://${host}:${(server.address() as AddressInfo).port}/`, server };
}

export async function serveAndTell(): Promise<void> {
  const { url } = await serve();
  console.log(`\n  Tandem is running at ${url}\n  Press Ctrl+C to stop.\n`);
}
