// The types of entity: the EntityType that each one's file defines, in the editor's order.
ENTITY(ENTITY_SENTRY)
ENTITY(ENTITY_LAMP)
ENTITY(ENTITY_DOOR)
ENTITY(ENTITY_PLATFORM)
ENTITY(ENTITY_EMBER)
ENTITY(ENTITY_HINT)
