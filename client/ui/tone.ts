export type Tone = 'neutral' | 'accent' | 'good' | 'warning' | 'critical';

export const TEXT_TONES: Record<Tone, string> = {
  neutral: 'text-muted',
  accent: 'text-accent',
  good: 'text-good',
  warning: 'text-warning',
  critical: 'text-critical',
};

export const TINTS: Record<Tone, string> = {
  neutral: 'bg-raised',
  accent: 'bg-accent/10',
  good: 'bg-good/10',
  warning: 'bg-warning/10',
  critical: 'bg-critical/10',
};
