// A second tap on the same spot counts for nothing, whichever button has moved under the thumb by then.
// A counter is the exception: three quick taps on its + mean three.

const DOUBLE_TAP_TIME = 350;
const DOUBLE_TAP_REACH = 20;

export function ignoreDoubleTaps(root) {
  let first = null;
  const isSecond = ({ timeStamp, clientX, clientY }) =>
    first &&
    timeStamp - first.timeStamp < DOUBLE_TAP_TIME &&
    Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP_REACH;
  const countsOn = ({ target }) => target.matches(".step") && target.dataset.id === first.target.dataset.id;

  const onClick = (event) => {
    const byKeyboard = event.detail === 0;
    if (byKeyboard || !event.target.closest("button")) return;
    if (!isSecond(event) || countsOn(event)) return void (first = event);
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("click", onClick, { capture: true });
}
