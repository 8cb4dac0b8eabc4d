import { useState } from "preact/hooks";
import { currentAddress } from "../shell/address";
import { say } from "../shell/words";
import { Icon, type IconName } from "./Icon";

interface Props {
  label: string;
  icon?: IconName;
  /** Null if there is nothing to copy. */
  text: () => string | null | Promise<string | null>;
}

export function CopyButton({ label, icon = "copy", text }: Props) {
  const [isCopied, setCopied] = useState(false);
  const copy = async () => {
    const wanted = await text();
    if (wanted === null) return;
    try {
      await navigator.clipboard.writeText(wanted);
      setCopied(true);
      setTimeout(() => setCopied(false), 1600);
    } catch {
      // A page served without TLS has no clipboard.
      prompt(say("copyByHand"), wanted);
    }
  };
  return (
    <button type="button" class="quiet" aria-live="polite" onClick={() => void copy()}>
      <Icon name={isCopied ? "check" : icon} />
      {isCopied ? say("copied") : label}
    </button>
  );
}

export function ShareButton({ address = currentAddress }: { address?: Props["text"] }) {
  return <CopyButton label={say("share")} icon="link" text={address} />;
}
