// Every update redraws the whole page, and Vue would track each property of each element on the way.
// NiceGUI replaces elements and does not alter them, except for Quasar's fields, so only those need it.
const isPlain = (element) => element?.tag && !element.tag.includes("-");
let isListening = false;

dicehall.afterDraw(() => {
  if (isListening || !window.socket) return;
  isListening = true;
  const elements = Vue.toRaw(mounted_app.elements);
  for (const [id, element] of Object.entries(elements))
    if (isPlain(element)) elements[id] = Vue.markRaw({ ...element });
  socket.onAny((kind, message) => kind === "update" && Object.values(message).filter(isPlain).forEach(Vue.markRaw));
});
