import { useEffect, useEffectEvent } from 'react';
import { isProductCode } from '@shared/inventory/barcode';

/** Digits further apart than this belong to different codes. */
const LONGEST_GAP_MS = 500;

/** A plug-in scanner is a keyboard that types digits and then Enter. This hears it when no field has the focus. */
export function useWedgeScanner(onCode: (code: string) => void) {
  const scanned = useEffectEvent(onCode);
  useEffect(() => {
    let digits = '';
    let lastAt = 0;
    function listen(event: KeyboardEvent) {
      const { key, target, timeStamp } = event;
      if (
        target instanceof Element &&
        target.closest('input:not([type=checkbox]), textarea, [role=dialog]')
      )
        return;
      if (timeStamp - lastAt > LONGEST_GAP_MS) digits = '';
      lastAt = timeStamp;
      if (key === 'Enter' && isProductCode(digits)) {
        event.preventDefault();
        scanned(digits);
      }
      digits = /^\d$/.test(key) ? digits + key : '';
    }
    addEventListener('keydown', listen, { capture: true });
    return () => removeEventListener('keydown', listen, { capture: true });
  }, []);
}
