// WebKit's driver reports no console, so the pages keep their own errors, through reloads too.
(() => {
  const keep = (error) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${location.pathname}: ${error}\n`;
  };
  addEventListener(
    "error",
    ({ message, filename, lineno, target }) =>
      keep(message ? `${message} at ${filename}:${lineno}` : `${target.src ?? target.href} did not load`),
    { capture: true },
  );
  addEventListener("unhandledrejection", ({ reason }) => keep(`${reason} at ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => keep(`${event.violatedDirective}: ${event.blockedURI}`));
  console.error = (...parts) => keep(parts.join(" "));
})();
