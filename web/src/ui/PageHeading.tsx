import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  eyebrow?: string;
  about?: string;
  children: ComponentChildren;
}

/** `children` stand at its right. */
export function PageHeading({ title, eyebrow, about, children }: Props) {
  return (
    <div class="page-heading">
      <div>
        {eyebrow && <p class="eyebrow">{eyebrow}</p>}
        <h1>{title}</h1>
        {about && <p>{about}</p>}
      </div>
      {children}
    </div>
  );
}
