"""The esper processors, whose fields are the resources that they use. `oxs.world` sets their order.

`keys` and `pointing` are the halves of `input`.
`layers`, `seats`, `controls` and `drawing` are shared queries.
"""
