import { AlertStatus, OfficialAlerts } from '@client/components/official-alerts';
import { useOfficialAlerts } from '@client/store/use-official-alerts';

/** Watches and advisories, and a check that failed. Warnings are above every screen already. */
export function WeatherNotices() {
  const report = useOfficialAlerts();
  if (report === null) return null;
  return (
    <>
      <OfficialAlerts alerts={report.alerts.filter(({ level }) => level !== 'warning')} />
      {report.status === 'unavailable' && <AlertStatus report={report} />}
    </>
  );
}
