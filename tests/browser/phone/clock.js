// Time stands still, through reloads too, and the page's tick runs only when a test lets time pass.
(() => {
  const ticks = [];
  const realNow = Date.now;
  Date.now = () => Number((sessionStorage.now ??= realNow()));
  window.setInterval = (tick) => ticks.push(tick);
  window.shown = () => document.querySelector("[data-screen]").dataset.screen;
  window.passTime = async (ms) => {
    sessionStorage.now = Date.now() + ms;
    for (const tick of ticks) tick();
    // The narrator's stand-in finishes its line in a microtask.
    await null;
  };
  window.passDeadline = () => passTime(JSON.parse(localStorage["wordhub.table.round"]).data.deadline - Date.now());
})();
