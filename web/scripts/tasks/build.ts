import { main } from "../shell.ts";
import { buildSite } from "../site.ts";

main(buildSite);
