import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { currentAddress, isLink, LONGEST_PARAM, mirror, type Route } from "../shell/address";
import { readBytes } from "../shell/files";
import { say as common } from "../shell/words";
import "../styles/life.css";
import { ShareButton } from "../ui/CopyButton";
import { DropTarget } from "../ui/DropTarget";
import { EngineMessage, Notice, Refused } from "../ui/Notice";
import { PageHeading } from "../ui/PageHeading";
import { isForText } from "../ui/keys";
import { CellsCard } from "./CellsCard";
import { IdentifyCard } from "./IdentifyCard";
import { commandFor, openingIn } from "./opening";
import { RuleCard } from "./RuleCard";
import { SoupSearch } from "./SoupSearch";
import { Stage } from "./Stage";
import { say } from "./words";
import { useLoading } from "./useLoading";
import { connect, doc, open, openFile, remarks, rest, resume, start, trouble } from "./world";

const MOST_MEGABYTES = 64;

function Notices() {
  const { warnings, newRule } = remarks.value;
  return (
    <>
      <Refused refusal={trouble.value} command={commandFor(start.value)} />
      {newRule && <Notice>{say("newRule", newRule)}</Notice>}
      {warnings.map((warning) => (
        <Notice>
          <EngineMessage text={warning} />
        </Notice>
      ))}
    </>
  );
}

/** Rejects with a Refusal if the link is bad, and shows the visitor's own world instead. */
async function arrive(route: Route): Promise<void> {
  try {
    const opening = isLink(route, doc) && openingIn(route.params);
    if (opening) await open(opening);
  } finally {
    await resume().catch(console.warn);
  }
}

function fitsInLink({ params } = doc): boolean {
  return !params.has("kept") && (params.get("pattern") ?? "").length <= LONGEST_PARAM;
}

const showInAddress = () => mirror("life", "", fitsInLink() ? Object.fromEntries(doc.params) : {});

/** Apart from the page, so that not all of that is drawn again at each change of the document. */
function Mirror({ route }: { route: Route }) {
  useEffect(connect, []);
  useEffect(showInAddress, [doc.text, route]);
  return fitsInLink() ? null : <Notice>{common("tooLongToLink")}</Notice>;
}

async function link(): Promise<string | null> {
  await rest().catch(console.warn);
  showInAddress();
  return fitsInLink() ? currentAddress() : null;
}

export function LifePage({ route }: { route: Route }) {
  const [reached, setReached] = useState<Route>();
  const arrival = useLoading();
  const file = useLoading();
  const openDropped = (dropped: File) =>
    file.attempt(async () => openFile(await readBytes(dropped, MOST_MEGABYTES)));

  useEffect(() => {
    void arrival.attempt(() => arrive(route)).then(() => setReached(route));
  }, [route]);
  useLayoutEffect(() => {
    const paste = ({ target, clipboardData }: ClipboardEvent) => {
      const text = clipboardData?.getData("text");
      if (!text || isForText(target)) return;
      void file.attempt(() => openFile(text));
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

  return (
    <>
      <PageHeading title={say("title")} about={say("about")}>
        <ShareButton address={link} />
      </PageHeading>
      <Refused refusal={arrival.refusal} lead={common("badLink")} />
      <DropTarget class="workbench" onFile={openDropped}>
        <div class="stack">
          <Refused refusal={file.refusal} lead={say("badPattern")} command={commandFor(null)} />
          <Notices />
          <Stage />
          {reached && <Mirror route={reached} />}
          <p class="aside touch">{common("touchHelp")}</p>
          <p class="aside keys" id="life-keys">
            {say("keys")}
          </p>
        </div>
        <div class="stack">
          <RuleCard />
          <IdentifyCard />
          <CellsCard onFile={openDropped} />
        </div>
      </DropTarget>
      <SoupSearch />
    </>
  );
}
