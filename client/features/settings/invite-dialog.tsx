import { dateAt, formatDate } from '@shared/calendar';
import { Invite } from '@shared/protocol/household';
import { api } from '@client/adapters/api';
import { useLoaded } from '@client/store/use-request';
import { CopyField } from '@client/ui/copy-field';
import { Dialog } from '@client/ui/dialog';
import { Notice } from '@client/ui/notice';
import { QrCode } from '@client/ui/qr-code';

const isThisMachineOnly = (url: string) => /^(localhost|127\.|\[::1\])/.test(new URL(url).host);

/** A server with no public URL knows only its own loopback address, so the one that works here is the better guess. */
const reachable = (url: string) =>
  isThisMachineOnly(url) ? url.replace(new URL(url).origin, location.origin) : url;

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const { data: invite, error } = useLoaded(() => api('POST', '/api/household/invites', Invite));
  const url = invite && reachable(invite.url);
  return (
    <Dialog
      title="Invite someone"
      description="They scan the code or open the link. It works once."
      onClose={onClose}
    >
      {error && <Notice tone="critical">{error}</Notice>}
      {url && (
        <>
          <QrCode
            text={url}
            label="QR code of the invitation"
            className="mx-auto size-56 rounded-xl"
          />
          <CopyField label="Invitation link" value={url} />
          <p className="text-sm text-muted">
            It expires on {formatDate(dateAt(Date.parse(invite.expiresAt)))}.
          </p>
          {isThisMachineOnly(url) && (
            <Notice tone="warning">
              This address works only on this computer. To reach phones, follow docs/deploy.md.
            </Notice>
          )}
        </>
      )}
    </Dialog>
  );
}
