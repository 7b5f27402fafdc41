import { HELP_LINES } from '@shared/scenarios/help-lines';
import type { Guide } from './guide';

export const CARE_GUIDES: Guide[] = [
  {
    slug: 'generators',
    title: 'Generators and carbon monoxide',
    description: 'Run one without poisoning anyone, and see how long your fuel lasts.',
    sources: ['FEMA', 'CDC'],
    tags: ['power', 'outage', 'fuel', 'calculator'],
    keywords: 'co fumes safe safely far house symptoms poisoning',
    featured: true,
    body: `
## Do this now
1. Run a generator, grill or camp stove outdoors only, at least 20 feet from doors, windows and garages.
2. Put a battery-powered carbon monoxide alarm on every level of the home.
3. If the alarm sounds, or anyone has a headache, dizziness or nausea, get everyone outside and call 911.

## Why it kills
Carbon monoxide has no color or smell, and it can kill people in their sleep. An open door or a fan does not make a garage safe. Never heat a room with an oven.

## Running it
- Keep it dry.
- Let it cool before you refuel it.
- Plug appliances into the generator. Never plug the generator into a wall outlet.

## How long the fuel lasts
As a planning estimate, a 2 kW inverter generator at a quarter load burns about 2.8 gallons of gasoline a day, and a 5
kW generator at half load about 16. Your manual has the figure for yours.

<!-- calculator: generator -->

## Storing gasoline
Keep it in approved cans, outside the home. It lasts 3 to 6 months, or a year with stabilizer. Local rules usually allow 25 gallons at most.`,
  },
  {
    slug: 'first-aid',
    title: 'First aid basics',
    description: 'CPR, heavy bleeding, burns, cold and heat, until help arrives.',
    sources: ['American Red Cross', 'CDC'],
    tags: ['medical', 'first aid'],
    keywords: 'treat stop give perform',
    featured: true,
    body: `
## Do this now
1. Make sure that the place is safe for you.
2. Call 911, or tell one person to. The dispatcher will talk you through it.
3. Start with whoever is not breathing or is bleeding heavily.

## Not responding and not breathing normally: CPR
1. Call 911 and send someone for an AED.
2. For a teen or adult, push hard on the center of the chest, at least 2 inches deep, 100 to 120 times a minute.
3. Turn on the AED as soon as it comes, and do as it says. Do not stop until help takes over.

For a baby or child, follow the dispatcher: the steps differ.

## Heavy bleeding
1. Call 911.
2. Press hard on the wound with a cloth, and do not let up.
3. If an arm or leg will not stop bleeding, tighten a tourniquet 2 to 3 inches above the wound and note the time. Leave it on for the medics.

## Serious burns
Call 911. Hold the burn under cool running water for 20 minutes, then cover it loosely. Put no ice or grease on it.

## Hypothermia
Call 911. Get the person into shelter and dry clothes, and warm the chest and belly first. Do not rub the skin or give alcohol.

## Heat exhaustion and heat stroke
Move the person somewhere cool, put wet cloths on them and give sips of water. Call 911 if they vomit or are no better in an hour.

Confusion, or a temperature of 103°F or more, is heat stroke: call 911, cool them at once and give nothing to drink.

## This is not training
A class teaches what a page cannot. The Red Cross runs them.`,
  },
  {
    slug: 'medicines',
    title: 'Medicines and medical devices',
    description: 'Insulin without a fridge, missed dialysis, and oxygen in an outage.',
    sources: ['FDA', 'CDC', 'FEMA', 'American Red Cross'],
    tags: ['medical', 'insulin', 'dialysis', 'oxygen'],
    keywords: 'medication prescription',
    body: `
## Do this now
1. Keep at least 7 days of every prescription. Thirty is better.
2. Carry a list of each medicine, its dose and who prescribes it.
3. Ask a pharmacist or doctor before you change or skip a dose.

## Insulin without a fridge
- In a fridge, keep it at 36 to 46°F.
- Vials and cartridges last 28 days at 59 to 86°F.
- Never use insulin that has frozen.
- Heat weakens it. You may still need to use it until you can replace it.

## Other refrigerated medicine
After a day without power, discard it unless its label allows otherwise, and call a pharmacist. Insulin follows its own rule.

## Missed dialysis
Start the 3-day emergency diet that your center gave you, and call KCER on 1-866-901-3773. General advice on how much to eat and drink does not apply to you.

## Oxygen and powered devices
Register with your power company, and keep backup cylinders or batteries. Agree with your supplier where to go, and
leave before the backup runs out. Allow no flame or smoking near oxygen.`,
  },
  {
    slug: 'infants',
    title: 'Feed an infant in an emergency',
    description: 'Formula that needs no water, and how much to keep.',
    sources: ['CDC', 'American Academy of Pediatrics'],
    tags: ['infants', 'food'],
    keywords: 'baby newborn',
    body: `
## Do this now
1. If you breastfeed, carry on.
2. Otherwise use ready-to-feed formula, which is the safest kind and needs no water.
3. If you have only powder, which is not sterile, mix it with bottled or boiled water exactly as the label says. Never water it down.

## How much formula to keep
A baby takes about 2.5 fluid ounces a day for each pound of body weight, up to 32 ounces. Check your supply every month,
because babies grow and formula must not be used past its date.

## Keep with it
- Clean bottles or disposable cups
- Water for washing them
- Diapers and wipes`,
  },
  {
    slug: 'pets',
    title: 'Prepare for your pets',
    description: 'What to keep for them, and how to leave together.',
    sources: ['CDC'],
    tags: ['pets', 'checklist'],
    keywords: 'dog cat animal evacuate',
    body: `
## Do this now
1. Bring pets indoors, and take them with you if you leave.
2. Keep 2 weeks of food, water and medicines for each.
3. Find out beforehand which shelters, hotels or friends will take them.

## Pet checklist
- [ ] Food and water for 2 weeks
- [ ] Medicines
- [ ] A carrier for each animal
- [ ] Leash, and a collar with your phone number
- [ ] Vaccination and medical records
- [ ] A photo of you with your pet
- [ ] Litter or waste bags`,
  },
  {
    slug: 'gas-leak',
    title: 'If you smell gas',
    description: 'Get out first, and call from outside.',
    sources: ['FEMA', 'American Red Cross'],
    tags: ['gas', 'home'],
    keywords: 'leak rotten eggs',
    body: `
## Do this now
1. Get everyone out at once.
2. On the way, touch no switch, light no flame and use no phone.
3. From well away, call 911 and the gas company.

## Afterwards
Stay out until you are told that it is safe. Once the gas has been shut off, only a professional may turn it back on.`,
  },
  {
    slug: 'help-lines',
    title: 'Help lines and radio',
    description: 'National phone numbers and the weather radio frequencies.',
    sources: ['FEMA', 'SAMHSA', 'National Weather Service'],
    tags: ['phone', 'radio'],
    keywords: 'hotline number call',
    body: `
## Do this now
1. If a life is in danger, call 911.
2. For shelter, food or other local help, call 211.
3. Print this page, in case your phone runs out.

## Numbers in the United States
${Object.values(HELP_LINES)
  .map(({ name, phone }) => `- ${name}: ${phone}`)
  .join('\n')}

## Radio frequencies
For NOAA Weather Radio, try each until one is clear: 162.400, 162.425, 162.450, 162.475, 162.500, 162.525 and 162.550 MHz.`,
  },
];
