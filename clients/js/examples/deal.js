// In clients/js, run `python -m http.server 8080`. Open /examples/deal.html, with ?hub=URL for another hub.
import { browserStore, Hub, HubError, Mirror } from "../src/index.js";

const [status] = document.getElementsByTagName("p");
const [age] = document.getElementsByTagName("select");
const [button] = document.getElementsByTagName("button");
const [cards] = document.getElementsByTagName("ul");

const hub = new Hub(new URLSearchParams(location.search).get("hub") ?? "http://127.0.0.1:8000");
const mirror = new Mirror(hub, browserStore("deal"), { language: "en", theme: "animals" });
try {
  status.textContent = `${(await mirror.sync()).held} lists, ready for offline play.`;
} catch (error) {
  if (!(error instanceof HubError)) throw error;
  status.textContent = `${error.message} ${(await mirror.lists()).length} lists are on this device.`;
}

button.disabled = false;
button.onclick = async () => {
  const { words } = await mirror.draw({ count: 5, age: Number(age.value) });
  cards.replaceChildren(
    ...words.map(({ text }) => Object.assign(document.createElement("li"), { textContent: text })),
  );
};
