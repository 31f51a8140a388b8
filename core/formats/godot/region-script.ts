import { MERGE_CELL } from './engine-rules.ts';

/** GDScript that sets a navigation map up for Polku's meshes. It is the same for every export. */
export const REGION_SCRIPT = `extends NavigationRegion2D
## Written by Polku, for Godot 4.5 or later. The next export replaces this file.
## Attach it to each region that holds one of the exported NavigationPolygons.

## The agents that walk this region. Call add_agent() for those that the game adds later.
@export var agents: Array[NavigationAgent2D] = []

# Each region has a map of its own, since the meshes of different agent types overlap.
var _map: RID


func _init() -> void:
\t_map = NavigationServer2D.map_create()
\t# On a coarser grid, Godot fails to join small polygons and cuts routes.
\tNavigationServer2D.map_set_cell_size(_map, 1.0)
\tNavigationServer2D.map_set_merge_rasterizer_cell_scale(_map, ${MERGE_CELL})
\tNavigationServer2D.map_set_use_edge_connections(_map, false)
\tNavigationServer2D.map_set_active(_map, true)
\tset_navigation_map(_map)


func _ready() -> void:
\tfor agent in agents:
\t\tadd_agent(agent)


func _notification(what: int) -> void:
\tif what == NOTIFICATION_PREDELETE:
\t\tNavigationServer2D.free_rid(_map)


## Makes the agent walk this region, with no limit on the polygons that it searches.
func add_agent(agent: NavigationAgent2D) -> void:
\tagent.set_navigation_map(_map)
\tagent.path_search_max_polygons = 0


## A route between two global positions, with no limit on the polygons searched.
func find_path(from: Vector2, to: Vector2) -> PackedVector2Array:
\tvar query := NavigationPathQueryParameters2D.new()
\tquery.map = _map
\tquery.start_position = from
\tquery.target_position = to
\tquery.path_search_max_polygons = 0
\tvar result := NavigationPathQueryResult2D.new()
\tNavigationServer2D.query_path(query, result)
\treturn result.path
`;
