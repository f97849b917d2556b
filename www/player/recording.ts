import type { Run } from "../core/run.js";
import { refusal } from "../core/text.js";

export async function openRecording(address: string): Promise<Run> {
  throw refusal({ id: "player.no-recording", args: { address, cause: "" } });
}
