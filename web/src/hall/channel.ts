// From the host's window to the hall's. The hall has no engine and no store, so it can show only what it is sent.

import type { HallScreen, HallVerdict } from "../engine/types";

export const HALL_ADDRESS = "#hall";

export interface Showing {
  screen: HallScreen;
  verdict: HallVerdict | null;
  /** The room's words, as they are being typed. */
  draft: string;
  /** That of the last ball. */
  picture: Blob | null;
}

/** The hall sends "hello" when it opens, and the host `null` when the night is closed. */
export type HallMessage = Showing | null | "hello";

export function openChannel(hear: (message: HallMessage) => void): {
  send: (message: HallMessage) => void;
  close: () => void;
} {
  const channel = new BroadcastChannel("gridpress hall");
  channel.onmessage = ({ data }: MessageEvent<HallMessage>) => hear(data);
  return { send: (message) => channel.postMessage(message), close: () => channel.close() };
}

/** Whether the browser allowed it. */
export function openHall(): boolean {
  return open(new URL(HALL_ADDRESS, location.href), "gridpress-hall", "popup,width=1280,height=720") !== null;
}
