import { toast, Toaster as Sonner } from 'sonner';

const SHOWN_MS = 4000;
const SHOWN_WITH_UNDO_MS = 8000;

export function showDone(
  title: string,
  { description, onUndo }: { description?: string; onUndo?: () => void } = {},
) {
  const undo = onUndo && {
    action: { label: 'Undo', onClick: onUndo },
    duration: SHOWN_WITH_UNDO_MS,
  };
  toast.success(title, { description, ...undo });
}

export function showError(title: string, description?: string) {
  toast.error(title, { description });
}

export function Toaster() {
  return (
    <Sonner
      position="bottom-right"
      visibleToasts={3}
      expand
      duration={SHOWN_MS}
      mobileOffset={{ bottom: 76 }}
      className="print:hidden"
      toastOptions={{
        unstyled: true,
        classNames: {
          toast:
            'pointer-events-auto flex min-h-14 w-full items-center gap-3 rounded-xl border bg-raised py-1.5 pr-2 pl-4 font-sans text-sm text-ink shadow-xl',
          content: 'min-w-0 flex-1 py-1.5',
          title: 'font-medium',
          description: 'text-muted',
          success: '[&_svg]:text-good',
          error: '[&_svg]:text-critical',
          actionButton: 'min-h-11 rounded-lg px-3 font-semibold text-accent hover:bg-line',
        },
      }}
    />
  );
}
