import "./widget.js";

// A participant's chat has been opened for them, and the page asks the questions afterwards.
const place = document.getElementById("chat");
place.append(Object.assign(document.createElement("maitre-chat"), { study: { ...place.dataset } }));
