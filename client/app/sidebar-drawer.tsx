import { Dialog } from 'radix-ui';
import { cn } from '@client/ui/cn';
import { PANEL, SidebarContents } from './sidebar';

export function SidebarDrawer({ onClose }: { onClose: () => void }) {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 bg-scrim" />
        <Dialog.Content
          aria-describedby={undefined}
          className={cn(PANEL, 'fixed top-0 left-0 z-40 w-72 px-3')}
        >
          <Dialog.Title className="sr-only">Menu</Dialog.Title>
          <SidebarContents />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
