import { serveAndTell } from "../serve.ts";
import { main } from "../shell.ts";
import { buildSite } from "../site.ts";

main(async () => {
  await buildSite();
  await serveAndTell();
});
