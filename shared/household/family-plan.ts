/** The texts in the `pages` document. A placeholder is only ever shown, since inserted text would double on two phones. */
export const FAMILY_PLAN_PAGES = [
  {
    name: 'meeting-places',
    title: 'Meeting places',
    placeholder: 'One spot near home, one outside the neighborhood, one out of town',
  },
  {
    name: 'contacts',
    title: 'Contacts',
    placeholder: 'Someone out of town, neighbors, school, doctor, insurer',
  },
  {
    name: 'shut-off-valves',
    title: 'Shut-off valves',
    placeholder: 'Where the water, gas and power turn off, and which tool each needs',
  },
  {
    name: 'medical-notes',
    title: 'Medical notes',
    placeholder: 'For each person: allergies, conditions, medicines, pharmacy',
  },
  {
    name: 'other-notes',
    title: 'Other notes',
    placeholder: 'Who picks up the children, where the pets can stay',
  },
] as const;
