// WebKit's driver reports no console, so the pages keep their own errors, through reloads too.
(() => {
  const keep = (error) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${location.pathname}: ${error}\n`;
  };
  // WebKit reports a picture that leaving the page cut short as failed. In a room a bot may turn up a new
  // card at any moment, so no wait before a reload is enough.
  let leaving = false;
  addEventListener("beforeunload", () => {
    leaving = true;
  });
  addEventListener(
    "error",
    ({ message, filename, lineno, target }) => {
      if (message) keep(`${message} at ${filename}:${lineno}`);
      else if (!leaving) keep(`${target.src ?? target.href} did not load`);
    },
    { capture: true },
  );
  addEventListener("unhandledrejection", ({ reason }) => keep(`${reason} at ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => keep(`${event.violatedDirective}: ${event.blockedURI}`));
  console.error = (...parts) => keep(parts.join(" "));
})();
