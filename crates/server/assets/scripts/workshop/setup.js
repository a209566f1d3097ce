// What the server has put in the page. An event's page has only what it takes to run bots.

import { find } from "../dom.js";

/**
 * @type {{
 *   bots: import("../../../types/api.js").WorkshopBot[],
 *   ladderBots: import("../api.js").Player[],
 *   starter: string,
 *   host: string,
 *   pyodide: string,
 *   sandbox: string,
 *   layouts: Record<string, string>,
 *   mostBots: number,
 *   mostCodeBytes: number,
 * }}
 */
export const setup = JSON.parse(find("[data-setup]").dataset.setup ?? "");
