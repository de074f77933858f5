import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { CheckTab } from "./check/CheckTab";
import { unpacked } from "./engine/packed";
import { HelpTab } from "./help/HelpTab";
import { MakeTab } from "./make/MakeTab";
import type { TopUp } from "./make/values";
import { NightTab, type Wanted } from "./night/NightTab";
import { RunsTab } from "./runs/RunsTab";
import { useShelf } from "./store/shelf";
import type { Store } from "./store/store";
import { Dialog } from "./ui/job";

const TABS = { make: "Make", night: "Run the night", check: "Check", help: "Sudoku help", runs: "My runs" };
type Tab = keyof typeof TABS;

function tabInAddress(): Tab {
  const name = location.hash.slice(1);
  return Object.hasOwn(TABS, name) ? (name as Tab) : "make";
}

export function App({ store }: { store: Store }): VNode {
  const [tab, setTab] = useState(tabInAddress);
  const [topUp, setTopUp] = useState<TopUp | null>(null);
  const [wanted, setWanted] = useState<Wanted | null>(null);
  const [notices, setNotices] = useState<string | null>(null);
  const shelf = useShelf(store);
  useEffect(() => addEventListener("hashchange", () => setTab(tabInAddress())), []);
  useEffect(() => {
    document.title = `${TABS[tab]} · gridpress`;
    scrollTo(0, 0);
    if (tab !== "make") void shelf.refresh();
  }, [tab]);

  const play = (night: Wanted): void => {
    setWanted(night);
    location.hash = "night";
  };
  const startTopUp = (run: TopUp): void => {
    setTopUp(run);
    location.hash = "make";
  };
  // Every tab stays alive, so that a look at another loses no form and closes no night.
  return (
    <>
      <header>
        <span class="brand">gridpress</span>
        <nav aria-label="Main">
          {Object.entries(TABS).map(([name, title]) => (
            <a key={name} href={`#${name}`} aria-current={name === tab ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <p class="help">
          Works offline. Nothing leaves this device.{" "}
          <button
            type="button"
            class="link"
            onClick={() =>
              void unpacked("notices").then((bytes) => setNotices(new TextDecoder().decode(bytes)))
            }
          >
            Licences
          </button>
        </p>
      </header>
      <main>
        <h1 class="unseen">{TABS[tab]}</h1>
        <div hidden={tab !== "make" || topUp !== null}>
          <MakeTab store={store} topUp={null} onPlay={play} />
        </div>
        {topUp && (
          <div hidden={tab !== "make"}>
            <MakeTab key={topUp} store={store} topUp={topUp} onPlay={play} onLeave={() => setTopUp(null)} />
          </div>
        )}
        <div hidden={tab !== "night"}>
          <NightTab shelf={shelf} wanted={wanted} isShown={tab === "night"} />
        </div>
        <div hidden={tab !== "check"}>
          <CheckTab shelf={shelf} isShown={tab === "check"} />
        </div>
        <div hidden={tab !== "help"}>
          <HelpTab />
        </div>
        <div hidden={tab !== "runs"}>
          <RunsTab shelf={shelf} onTopUp={startTopUp} onPlay={play} />
        </div>
      </main>
      {notices && (
        <Dialog title="Licences" onClose={() => setNotices(null)}>
          <button type="button" onClick={() => setNotices(null)}>
            Close
          </button>
          <pre tabIndex={0}>{notices}</pre>
        </Dialog>
      )}
    </>
  );
}
