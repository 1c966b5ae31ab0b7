// The run's documents: from the server, or from the page itself in a saved report.

const POLL_MILLISECONDS = 1000;
const saved = JSON.parse(document.getElementById("documents").textContent);

export async function load(path) {
  if (saved) return saved[path];
  const response = await fetch(`data/${path}`).catch(() => {
    throw new Error("The viewer has stopped.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Calls `show` with the overview, now and whenever the run changes. */
export async function follow(show, setStatus) {
  if (saved) {
    setStatus("saved", "Saved report");
    return show(saved.overview);
  }
  let shown = null;
  for (;;) {
    try {
      const stamp = document.hidden && shown !== null ? shown : await load("stamp");
      if (stamp !== shown) show(await load("overview"));
      shown = stamp;
      setStatus("following", "Up to date");
    } catch (error) {
      setStatus("lost", error.message);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
}

/** A loader that shows only the answer to its latest request. */
export function latestOnly(show, showError) {
  let latest = 0;
  return (path) => {
    const request = ++latest;
    load(path).then(
      (value) => request === latest && show(value),
      (error) => request === latest && showError(error.message),
    );
  };
}
