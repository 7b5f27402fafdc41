import { Bell } from 'lucide-react';
import { preferences } from '@client/store/preferences';
import { Card } from '@client/ui/card';
import { PreferenceSwitch } from './setting-row';

export function NotificationsCard() {
  return (
    <Card title="Notifications" icon={Bell}>
      <PreferenceSwitch
        preference={preferences.expirationAlerts}
        label="Expiration alerts"
        hint="When a lot is 30 days or less from its date."
      />
      <PreferenceSwitch
        preference={preferences.lowStockAlerts}
        label="Low stock alerts"
        hint="When an item falls to its minimum."
      />
    </Card>
  );
}
