import express from 'express';
import Stripe from 'stripe';
import * as z from 'zod';
import { serveOnLoopback } from './loopback';

const WEBHOOK_SECRET = 'whsec_test';
const DAY = 86_400;
const PERIODS = { month: 30 * DAY, year: 365 * DAY };

const Metadata = z.record(z.string(), z.string());
const List = z.strictObject({
  customer: z.string(),
  limit: z.coerce.number().max(100),
  status: z.literal('all').optional(),
});
const Price = {
  currency: z.literal('usd'),
  unit_amount: z.coerce.number().int(),
  product_data: z.strictObject({ name: z.string() }),
};
const lines = (price) =>
  z.array(z.strictObject({ quantity: z.literal('1'), price_data: z.strictObject(price) }));
const Common = {
  customer: z.string(),
  client_reference_id: z.string(),
  metadata: Metadata,
  success_url: z.url(),
  cancel_url: z.url(),
};
const NewSession = z.discriminatedUnion('mode', [
  z.strictObject({
    ...Common,
    mode: z.literal('payment'),
    line_items: lines(Price),
    payment_intent_data: z.strictObject({ metadata: Metadata }),
  }),
  z.strictObject({
    ...Common,
    mode: z.literal('subscription'),
    line_items: lines({
      ...Price,
      recurring: z.strictObject({ interval: z.enum(['month', 'year']) }),
    }),
    payment_method_collection: z.enum(['always', 'if_required']),
    allowed_payment_method_types: z.array(z.literal('card')),
    subscription_data: z.strictObject({ trial_period_days: z.coerce.number().int() }).optional(),
  }),
]);

/** A stateful stand-in that refuses unknown parameters. Events wait in `outbox` until a test delivers them. */
export class FakeStripe {
  records = { customers: [], sessions: [], subscriptions: [], charges: [], disputes: [] };
  outbox = [];
  isDown = false;
  now = Date.now();
  #ids = 0;
  #replies = new Map();

  async start() {
    const app = express().use(express.urlencoded({ extended: true }));
    const answer = (schema, reply) => (req, res) => {
      const fail = (status, message) =>
        res
          .status(status)
          .set('stripe-should-retry', 'false')
          .json({
            error: { type: status === 500 ? 'api_error' : 'invalid_request_error', message },
          });
      const parsed = schema.safeParse({ ...req.query, ...req.body });
      if (this.isDown || !parsed.success)
        return fail(this.isDown ? 500 : 400, parsed.error?.message);
      const key = req.get('idempotency-key') ?? Symbol();
      if (!this.#replies.has(key))
        this.#replies.set(key, {
          body: JSON.stringify(req.body),
          reply: reply(parsed.data, req.params.id),
        });
      const first = this.#replies.get(key);
      return first.body === JSON.stringify(req.body)
        ? res.json(first.reply)
        : fail(400, 'This key was used with other parameters.');
    };
    const list = (kind, field) => (query) => ({
      object: 'list',
      has_more: false,
      data: this.records[kind].filter((each) => each[field] === query[field]).toReversed(),
    });
    const nothing = z.strictObject({});

    app.post(
      '/v1/customers',
      answer(z.strictObject({ email: z.email(), metadata: Metadata }), (fields) =>
        this.#add('customers', fields),
      ),
    );
    app.post(
      '/v1/checkout/sessions',
      answer(NewSession, (fields) => this.#openSession(fields)),
    );
    app.post(
      '/v1/checkout/sessions/:id/expire',
      answer(nothing, (_, id) =>
        this.change('checkout.session.expired', this.#find('sessions', id), { status: 'expired' }),
      ),
    );
    app.get('/v1/checkout/sessions', answer(List, list('sessions', 'customer')));
    app.get('/v1/subscriptions', answer(List, list('subscriptions', 'customer')));
    app.get('/v1/charges', answer(List, list('charges', 'customer')));
    app.get(
      '/v1/charges/:id',
      answer(nothing, (_, id) => this.#find('charges', id)),
    );
    app.get(
      '/v1/disputes',
      answer(z.strictObject({ charge: z.string() }), list('disputes', 'charge')),
    );
    app.post(
      '/v1/billing_portal/sessions',
      answer(z.strictObject({ customer: z.string(), return_url: z.url() }), () => ({
        url: `${this.url}/portal`,
      })),
    );
    app.get('/pay/:id', (_, res) => res.send('<form method="post"><button>Pay</button></form>'));
    app.post('/pay/:id', (req, res) => res.redirect(this.pay(req.params.id).session.success_url));
    Object.assign(this, await serveOnLoopback(app));
    this.settings = {
      STRIPE_SECRET_KEY: 'sk_test_loopback',
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      STRIPE_API_URL: this.url,
    };
    return this;
  }

  change(type, record, fields) {
    this.outbox.push({
      id: `evt_${++this.#ids}`,
      object: 'event',
      type,
      data: { object: structuredClone(Object.assign(record, fields)) },
    });
    return record;
  }

  /** Finishes a checkout, given its id or address. */
  pay(address, status = 'succeeded') {
    const session = this.#find('sessions', address.split('/').at(-1));
    if (session.status !== 'open') throw new Error(`This checkout is ${session.status}.`);
    const { customer, mode, line_items, subscription_data, payment_intent_data } = this.change(
      'checkout.session.completed',
      session,
      { status: 'complete' },
    );
    if (mode === 'payment')
      return { session, charge: this.#charge(customer, status, payment_intent_data.metadata) };
    const subscription = this.#add('subscriptions', {
      customer,
      cancel_at: null,
      cancel_at_period_end: false,
      interval: line_items[0].price_data.recurring.interval,
    });
    if (!subscription_data) return { session, subscription, charge: this.bill(subscription) };
    this.change('customer.subscription.created', subscription, {
      status: 'trialing',
      items: this.#period(subscription_data.trial_period_days * DAY),
    });
    return { session, subscription };
  }

  /** Starts the next period, as at the end of a trial or a month. */
  bill(subscription, status = 'succeeded') {
    const items = this.#period(PERIODS[subscription.interval]);
    this.change('customer.subscription.updated', subscription, {
      status: status === 'succeeded' ? 'active' : 'past_due',
      items,
    });
    this.change(
      status === 'succeeded' ? 'invoice.paid' : 'invoice.payment_failed',
      { customer: subscription.customer },
      {},
    );
    return this.#charge(subscription.customer, status, {});
  }

  dispute(charge) {
    charge.disputed = true;
    return this.change('charge.dispute.created', this.#add('disputes', { charge: charge.id }), {
      status: 'needs_response',
    });
  }

  async send(serverUrl, event, { secret = WEBHOOK_SECRET, ageSeconds = 0 } = {}) {
    const payload = JSON.stringify(event, null, 2);
    const timestamp = Math.floor(Date.now() / 1000) - ageSeconds;
    const headers = secret
      ? {
          'stripe-signature': Stripe.webhooks.generateTestHeaderString({
            payload,
            secret,
            timestamp,
          }),
        }
      : {};
    return (
      await fetch(`${serverUrl}/api/billing/webhook`, { method: 'POST', headers, body: payload })
    ).status;
  }

  #period(seconds) {
    const start = Math.floor(this.now / 1000);
    return { data: [{ current_period_start: start, current_period_end: start + seconds }] };
  }

  #charge(customer, status, metadata) {
    const charge = this.#add('charges', {
      customer,
      metadata,
      refunded: false,
      disputed: false,
      created: Math.floor(this.now / 1000),
    });
    return this.change(`charge.${status}`, charge, { status });
  }

  #openSession(fields) {
    const session = this.#add('sessions', { ...fields, status: 'open' });
    return Object.assign(session, { url: `${this.url}/pay/${session.id}` });
  }

  #add(kind, fields) {
    this.records[kind].push({ id: `${kind.slice(0, 3)}_${++this.#ids}`, ...fields });
    return this.records[kind].at(-1);
  }

  #find(kind, id) {
    return this.records[kind].find((record) => record.id === id);
  }
}
