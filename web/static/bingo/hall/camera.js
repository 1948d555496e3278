/** Reads a paper card's barcode with the camera, in the browsers that can. */
import { t } from "../../text/index.js";
import { button, h } from "../../ui/dom.js";
import { toast } from "../../ui/overlays.js";

const LOOK_EVERY_MS = 200;

/** @param {(digits: string) => void} onRead */
export function cameraButton(onRead) {
  const { BarcodeDetector } = /** @type {any} */ (window);
  if (!BarcodeDetector) return undefined;
  const picture = h("video", { class: "hall-camera", playsinline: true, hidden: true });
  /** @type {MediaStream | undefined} */
  let stream;

  function stop() {
    for (const track of stream?.getTracks() ?? []) track.stop();
    picture.hidden = true;
  }

  async function scan() {
    picture.hidden = false;
    const detector = new BarcodeDetector({ formats: ["code_39"] });
    picture.srcObject = stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
    await picture.play();
    while (picture.isConnected && !picture.hidden) {
      const [found] = await detector.detect(picture);
      if (found) return onRead(found.rawValue);
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    }
  }

  function toggle() {
    if (!picture.hidden) return stop();
    scan()
      .catch(() => toast(t("hall.no_camera")))
      .finally(stop);
  }

  return { button: button(t("hall.scan"), toggle, { id: "scan" }), picture, stop };
}
