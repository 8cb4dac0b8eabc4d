import { useEffect } from "preact/hooks";
import { currentAddress, type Route } from "../shell/address";
import { readBytes } from "../shell/files";
import { say as common } from "../shell/words";
import "../styles/life.css";
import { ShareButton } from "../ui/CopyButton";
import { DropTarget } from "../ui/DropTarget";
import { Notice, Refused } from "../ui/Notice";
import { PageHeading } from "../ui/PageHeading";
import { useAttempt } from "../ui/useAttempt";
import { CellsCard } from "./CellsCard";
import { IdentifyCard } from "./IdentifyCard";
import { follow, isTooLargeToLink, keepRecording, recordWorld } from "./link";
import { commandFor } from "./opening";
import { RuleCard } from "./RuleCard";
import { SoupSearch } from "./SoupSearch";
import { Stage } from "./Stage";
import { say } from "./words";
import { openFile, player, start, trouble, warnings } from "./world";

const MOST_MEGABYTES = 64;

function Notices() {
  return (
    <>
      <Refused refusal={trouble.value} command={commandFor(start.value?.source ?? null)} />
      {warnings.value.map((warning) => (
        <Notice>
          <p lang="en">{warning}</p>
        </Notice>
      ))}
    </>
  );
}

export function LifePage({ route }: { route: Route }) {
  const link = useAttempt();
  const file = useAttempt();
  const openDropped = (dropped: File) =>
    file.attempt(async () => openFile(await readBytes(dropped, MOST_MEGABYTES)));

  useEffect(() => void link.attempt(() => follow(route.params, route.isOwn)), [route]);
  useEffect(keepRecording, []);
  useEffect(() => {
    const paste = ({ target, clipboardData }: ClipboardEvent) => {
      const text = clipboardData?.getData("text");
      if (!text || (target as Element).closest("input, textarea")) return;
      void file.attempt(() => openFile(text));
    };
    addEventListener("paste", paste);
    return () => (removeEventListener("paste", paste), player.pause());
  }, []);

  return (
    <>
      <PageHeading title={say("title")} about={say("about")}>
        <ShareButton address={async () => ((await recordWorld()) ? currentAddress() : null)} />
      </PageHeading>
      <Refused refusal={link.refusal} lead={common("badLink")} />
      <DropTarget class="workbench" onFile={openDropped}>
        <div class="stack">
          <Refused refusal={file.refusal} lead={say("badPattern")} command={commandFor(null)} />
          <Notices />
          <Stage />
          {isTooLargeToLink.value && <Notice>{common("tooLongToLink")}</Notice>}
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
