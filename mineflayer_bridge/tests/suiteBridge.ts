/** `npm test` starts one bridge for its files to share. It ends with the test runner. */
import { startBridge } from "./harness.ts";

export async function globalSetup(): Promise<void> {
  const { url, token, pid } = await startBridge();
  process.env.SUITE_BRIDGE = JSON.stringify({ url, token, pid });
}
