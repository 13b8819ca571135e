description: A customer wants to cancel an order, or to return or exchange items.
mode: shadow
sop: sop.md
model: main
panel: [main, main, main]
limits: { attempts: 1 }

facts:
  user: { from: users, where: { email: '{{ input.email }}' }, one: true }
  orders: { from: orders, key: 'facts.user == null ? [] : facts.user.orders' }
  products:
    from: products
    # CEL has no flatten, so the ids are joined and split again.
    key: facts.orders.map(o, o.items.map(i, i.product_id).join(" ")).join(" ").split(" ").filter(id, id != "")

checks:
  - that: facts.user != null
    else: No customer has this e-mail address.

actions:
  cancel_pending_order:
    risk: high
    subject: '"order:" + args.order_id'
    args:
      properties:
        order_id: { type: string }
        reason: { type: string, enum: [no longer needed, ordered by mistake] }
      required: [order_id, reason]
    choices:
      order_id: facts.user.orders
    derive:
      order: facts.orders.filter(o, o.order_id == args.order_id)[0]
      refund: sum(derived.order.items.map(i, i.price))
    checks:
      - that: derived.order.status == "pending"
        else: The order is {{ derived.order.status }}, not pending.
    auto_approve: 'true' # the policy sets no ceiling
    effects:
      - update: orders
        key: args.order_id
        set:
          status: cancelled
          refund: '{{ derived.refund }}'
          refund_to: '{{ derived.order.payment_history[0].payment_method_id }}'

  return_delivered_order_items:
    risk: high
    subject: '"order:" + args.order_id'
    args:
      properties:
        order_id: { type: string }
        item_ids: { type: array, items: { type: string }, minItems: 1 }
        payment_method_id: { type: string }
      required: [order_id, item_ids, payment_method_id]
    unordered: [item_ids]
    choices:
      order_id: facts.user.orders
      payment_method_id: facts.user.payment_methods.map(id, id)
    derive:
      order: facts.orders.filter(o, o.order_id == args.order_id)[0]
      bought: derived.order.items.map(i, i.item_id)
    checks:
      - that: derived.order.status == "delivered"
        else: The order is {{ derived.order.status }}, not delivered.
      - that: args.item_ids.all(id, id in derived.bought)
        else: An item is not in the order.
      - that: derived.bought.all(id, args.item_ids.filter(x, x == id).size() <= derived.bought.filter(x, x == id).size())
        else: An item is listed more often than it was bought.
      - that: >-
          args.payment_method_id == derived.order.payment_history[0].payment_method_id
          || facts.user.payment_methods[args.payment_method_id].source == "gift_card"
        else: A refund goes to the original payment method or to a gift card.
    auto_approve: 'true'
    effects:
      - update: orders
        key: args.order_id
        set:
          status: return requested
          return_items: '{{ args.item_ids }}'
          refund_to: '{{ args.payment_method_id }}'

  exchange_delivered_order_items:
    risk: high
    subject: '"order:" + args.order_id'
    args:
      properties:
        order_id: { type: string }
        swaps:
          type: array
          minItems: 1
          items:
            type: object
            properties: { old: { type: string }, new: { type: string } }
            required: [old, new]
        payment_method_id: { type: string }
      required: [order_id, swaps, payment_method_id]
    unordered: [swaps]
    choices:
      order_id: facts.user.orders
      payment_method_id: facts.user.payment_methods.map(id, id)
    derive:
      order: facts.orders.filter(o, o.order_id == args.order_id)[0]
      bought: derived.order.items.map(i, i.item_id)
      method: facts.user.payment_methods[args.payment_method_id]
      # `derive` runs before the checks, so it passes over the swaps that they will refuse.
      priced: >-
        args.swaps
          .filter(s, s.old in derived.bought && facts.products.exists(p, s.old in p.variants && s.new in p.variants))
          .map(s, {
            "old": derived.order.items.filter(i, i.item_id == s.old)[0],
            "new": facts.products.filter(p, s.new in p.variants)[0].variants[s.new]
          })
      difference: sum(derived.priced.map(s, s.new.price) + derived.priced.map(s, -s.old.price))
    checks:
      - that: derived.order.status == "delivered"
        else: The order is {{ derived.order.status }}, not delivered.
      - that: args.swaps.all(s, s.old in derived.bought)
        else: An item is not in the order.
      - that: derived.bought.all(id, args.swaps.filter(s, s.old == id).size() <= derived.bought.filter(x, x == id).size())
        else: An item is listed more often than it was bought.
      - that: args.swaps.all(s, s.new != s.old && facts.products.exists(p, s.old in p.variants && s.new in p.variants))
        else: A new item must be a different variant of the same product.
      - that: derived.priced.all(s, s.new.available)
        else: A new item is not available.
      - that: derived.method.source != "gift_card" || derived.method.balance >= derived.difference
        else: The gift card does not cover the difference.
    auto_approve: 'true'
    effects:
      - update: orders
        key: args.order_id
        set:
          status: exchange requested
          swaps: '{{ args.swaps }}'
          difference: '{{ derived.difference }}'
          settled_with: '{{ args.payment_method_id }}'
