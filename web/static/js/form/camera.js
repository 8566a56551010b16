// A photo of a card, which the server shrinks and keeps ahead of the line that names it.
import { byId } from "../dom.js";
import { ask } from "../server.js";

const UPLOAD_PATIENCE = 60_000;
const UNSENT = "The photo was not sent: the recorder is out of reach. Take it again, or log the card without one.";

/** Gives the photo's digest. Where there is none, `tell` says why. */
export async function photograph(address, tell) {
  const camera = byId("camera");
  camera.value = "";
  await new Promise((onchange) => Object.assign(camera, { onchange }).click());
  const body = new FormData();
  body.append("csrf_token", byId("entry").elements.csrf_token.value);
  body.append("photo", camera.files[0]);
  tell("Sending the photo…");
  const answer = await ask(address, {}, { method: "POST", body, patience: UPLOAD_PATIENCE });
  tell(!answer?.digest && (answer?.message ?? UNSENT));
  return answer?.digest;
}
