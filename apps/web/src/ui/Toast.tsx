import { type ReactNode, useEffect, useRef, useState } from 'react';
import './toast.css';

const SHOWN_MS = 3_500;

export function useToast(): [string | null, (text: string) => void] {
  const [toast, setToast] = useState<{ text: string } | null>(null);
  useEffect(() => {
    if (!toast) return undefined;
    const timer = setTimeout(() => setToast(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  return [toast?.text ?? null, (text) => setToast({ text })];
}

/** A popover, because nothing else can be drawn above an open dialog. */
export function Toast({ text }: { readonly text: string | null }): ReactNode {
  return text && <ShownToast key={text} text={text} />;
}

function ShownToast({ text }: { readonly text: string }): ReactNode {
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => element.current?.showPopover?.(), []);
  return (
    <p ref={element} className="toast" role="alert" popover="manual">
      {text}
    </p>
  );
}
