import { serveAndTell } from "../../cli/serve.ts";
import { DIST } from "../bundle.ts";
import { main } from "../shell.ts";
import { buildSite } from "../site.ts";

main(async () => {
  await buildSite();
  await serveAndTell(DIST);
});
