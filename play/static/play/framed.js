// Inside another site's frame, CSS hides what needs a login or a cookie: `[data-own-window]`.
document.documentElement.classList.toggle("framed", window.top !== window);
