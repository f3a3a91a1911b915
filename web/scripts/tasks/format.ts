import { format } from "../lint.ts";
import { main } from "../shell.ts";

main(format);
