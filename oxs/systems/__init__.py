"""One esper processor a file, whose fields are the resources that it uses. `oxs.world` sets their order.

`layers`, `seats`, `controls` and `drawing` hold the queries that several share.
"""
