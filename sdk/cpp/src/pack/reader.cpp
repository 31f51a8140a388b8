#include "pack/reader.hpp"

namespace polku::detail {

std::vector<std::string_view> Reader::texts(const Tables<flatbuffers::String>* strings) {
  std::vector<std::string_view> list;
  forEach(strings, [&](const flatbuffers::String* string) { list.push_back(text(string)); });
  return list;
}

std::optional<ImageRef> Reader::image(const stored::ImageRef* from) {
  if (!from) return std::nullopt;
  return ImageRef{text(from->path()), {number(from->width()), number(from->height())}, text(from->transparent_color())};
}

std::vector<Property> Reader::properties(const Tables<stored::Property>* tables) {
  std::vector<Property> list;
  forEach(tables, [&](const stored::Property* from) {
    list.push_back({text(from->name()), kind(from->type(), Property::Type::List), text(from->class_name()),
                    text(from->text()), number(from->number()), properties(from->members())});
  });
  return list;
}

Shape Reader::shape(const stored::Shape& from) {
  Shape result;
  result.kind = kind(from.kind(), Shape::Kind::Prop);
  result.size = {number(from.width()), number(from.height())};
  const std::vector<double> xy = numbers(from.points());
  for (std::size_t i = 0; i + 1 < xy.size(); i += 2) result.points.push_back({number(xy[i]), number(xy[i + 1])});
  result.text = text(from.text());
  result.tile = Tile{from.tile()};
  result.anchor = point(from.anchor());
  return result;
}

Role Reader::role(const stored::Role& from) {
  Role result;
  result.kind = kind(from.kind(), Role::Kind::Waypoint);
  result.area = from.area();
  result.overpass = from.overpass();
  result.fromSurface = from.from_surface();
  result.toSurface = from.to_surface();
  result.fromArea = from.from_area();
  result.toArea = from.to_area();
  result.oneWay = from.one_way();
  result.enabled = from.enabled();
  if (from.has_cost()) result.cost = number(from.cost());
  result.key = text(from.key());
  result.open = from.open();
  result.scene = text(from.scene());
  result.target = text(from.target());
  result.targetId = from.target_id();
  if (from.has_x()) result.x = number(from.x());
  if (from.has_y()) result.y = number(from.y());
  if (from.has_column()) result.column = number(from.column());
  if (from.has_row()) result.row = number(from.row());
  result.tags = texts(from.tags());
  result.agent = text(from.agent());
  result.reachable = from.reachable();
  return result;
}

std::vector<Object> Reader::objects(const Tables<stored::MapObject>* tables, Point offset) {
  std::vector<Object> list;
  forEach(tables, [&](const stored::MapObject* from) {
    list.push_back({from->id(), text(from->name()), text(from->class_name()), from->visible(),
                    Point{number(from->x()), number(from->y())} + offset, number(from->rotation()),
                    shape(*from->shape()), role(*from->role()), properties(from->properties())});
  });
  return list;
}

}  // namespace polku::detail
