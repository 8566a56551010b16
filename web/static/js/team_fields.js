// Only a seat that is taken is asked for its team, and by its player's name.
for (const field of document.querySelectorAll(".field.team")) {
  const [player] = document.getElementsByName(`player ${field.dataset.seat}`);
  const label = field.firstElementChild;
  const unnamed = label.textContent;
  const follow = () => {
    field.hidden = !player.value.trim() && !player.required;
    label.textContent = player.value.trim() ? `Team of ${player.value}` : unnamed;
  };
  player.addEventListener("input", follow);
  follow();
}
