import { useEffect, useState } from 'react';

/** The dialog that lies on top, whichever remote opened it. While there is one, the page behind does not scroll. */
export function useOpenDialog(): Element | undefined {
  const [dialog, setDialog] = useState<Element>();

  useEffect(() => {
    let open: Element[] = [];
    function look(): void {
      const found = [...document.querySelectorAll('dialog[open]')];
      // The last to open is on top, wherever it stands in the document.
      open = [...new Set([...open, ...found])].filter((each) => found.includes(each));
      document.documentElement.toggleAttribute('data-dialog', open.length > 0);
      setDialog(open.at(-1));
    }
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, attributeFilter: ['open'] });
    look();
    return () => observer.disconnect();
  }, []);

  return dialog;
}
