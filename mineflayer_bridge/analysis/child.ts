/** What the `javascript` package's Node process loads. Its own timer would keep it alive after Python is killed. */
export { analyse } from "./index.ts";

if (process.stdin.readableEnded) process.exit();
process.stdin.on("end", () => process.exit());
