// Joins the module's parts in a worker, since unpacking them would stall the launcher.

import { join } from "./join.js";

/** @param {MessageEvent<import("./join.js").Parts>} event */
onmessage = ({ data }) => join(data).then((bytes) => postMessage(bytes, { transfer: [bytes] }), reportError);
