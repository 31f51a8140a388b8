// Generated from resources/schemas/pack.fbs by scripts/generate-pack-code.mjs. Do not edit.
import type * as flatbuffers from 'flatbuffers';

/**
 * A kind of body. It walks the meshes that have its radius and one of its surfaces.
 */
export class AgentType {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):AgentType {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

id():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

radius():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * Units a second.
 */
speed():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

surfaces(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

surfacesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

surfacesArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * In place of the area types' own costs.
 */
costs(index: number, obj?:AreaCost):AreaCost|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? (obj || new AreaCost()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

costsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

forbiddenAreas(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

forbiddenAreasLength():number {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

forbiddenAreasArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * Keys that it always holds.
 */
abilities(index: number):string {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? String(this.bb.__string(this.bb.__vector(this.bb_pos + offset) + index * 4)) : '';
}

abilitiesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * Units a second, each second. 0 starts and stops at once.
 */
acceleration():number {
  const offset = this.bb.__offset(this.bb_pos, 20);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * Degrees a second. 0 turns at once.
 */
turnRate():number {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * How many NPCs can board it.
 */
seats():number {
  const offset = this.bb.__offset(this.bb_pos, 24);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

spriteSheet(obj?:SpriteSheet):SpriteSheet|null {
  const offset = this.bb.__offset(this.bb_pos, 26);
  return offset ? (obj || new SpriteSheet()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

static startAgentType(builder:flatbuffers.Builder) {
  builder.startObject(12);
}

static addId(builder:flatbuffers.Builder, id:number) {
  builder.addFieldInt32(0, id, 0);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, nameOffset, 0);
}

static addRadius(builder:flatbuffers.Builder, radius:number) {
  builder.addFieldFloat64(2, radius, 0.0);
}

static addSpeed(builder:flatbuffers.Builder, speed:number) {
  builder.addFieldFloat64(3, speed, 0.0);
}

static addSurfaces(builder:flatbuffers.Builder, surfacesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(4, surfacesOffset, 0);
}

static addCosts(builder:flatbuffers.Builder, costsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(5, costsOffset, 0);
}

static addForbiddenAreas(builder:flatbuffers.Builder, forbiddenAreasOffset:flatbuffers.Offset) {
  builder.addFieldOffset(6, forbiddenAreasOffset, 0);
}

static addAbilities(builder:flatbuffers.Builder, abilitiesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(7, abilitiesOffset, 0);
}

static addAcceleration(builder:flatbuffers.Builder, acceleration:number) {
  builder.addFieldFloat64(8, acceleration, 0.0);
}

static addTurnRate(builder:flatbuffers.Builder, turnRate:number) {
  builder.addFieldFloat64(9, turnRate, 0.0);
}

static addSeats(builder:flatbuffers.Builder, seats:number) {
  builder.addFieldInt32(10, seats, 0);
}

static addSpriteSheet(builder:flatbuffers.Builder, spriteSheetOffset:flatbuffers.Offset) {
  builder.addFieldOffset(11, spriteSheetOffset, 0);
}

static endAgentType(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

export class AreaCost {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):AreaCost {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

area():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

cost():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

static startAreaCost(builder:flatbuffers.Builder) {
  builder.startObject(2);
}

static addArea(builder:flatbuffers.Builder, area:number) {
  builder.addFieldInt32(0, area, 0);
}

static addCost(builder:flatbuffers.Builder, cost:number) {
  builder.addFieldFloat64(1, cost, 0.0);
}

static endAreaCost(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

export class AreaType {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):AreaType {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * From 1.
 */
id():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

color():string {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * Of walking one unit; above zero.
 */
cost():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 1.0;
}

static startAreaType(builder:flatbuffers.Builder) {
  builder.startObject(4);
}

static addId(builder:flatbuffers.Builder, id:number) {
  builder.addFieldInt32(0, id, 0);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, nameOffset, 0);
}

static addColor(builder:flatbuffers.Builder, colorOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, colorOffset, 0);
}

static addCost(builder:flatbuffers.Builder, cost:number) {
  builder.addFieldFloat64(3, cost, 1.0);
}

static endAreaType(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

/**
 * A state machine, which starts in its first state.
 */
export class Behaviour {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Behaviour {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

states(index: number, obj?:State):State|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? (obj || new State()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

statesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

transitions(index: number, obj?:Transition):Transition|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? (obj || new Transition()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

transitionsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

values(index: number, obj?:ValueDefinition):ValueDefinition|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? (obj || new ValueDefinition()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

valuesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

static startBehaviour(builder:flatbuffers.Builder) {
  builder.startObject(4);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, nameOffset, 0);
}

static addStates(builder:flatbuffers.Builder, statesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, statesOffset, 0);
}

static addTransitions(builder:flatbuffers.Builder, transitionsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, transitionsOffset, 0);
}

static addValues(builder:flatbuffers.Builder, valuesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, valuesOffset, 0);
}

static endBehaviour(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

static createBehaviour(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset, statesOffset:flatbuffers.Offset, transitionsOffset:flatbuffers.Offset, valuesOffset:flatbuffers.Offset):flatbuffers.Offset {
  Behaviour.startBehaviour(builder);
  Behaviour.addName(builder, nameOffset);
  Behaviour.addStates(builder, statesOffset);
  Behaviour.addTransitions(builder, transitionsOffset);
  Behaviour.addValues(builder, valuesOffset);
  return Behaviour.endBehaviour(builder);
}
}

export class Box {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Box {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

left():number {
  return this.bb.readFloat64(this.bb_pos);
}

top():number {
  return this.bb.readFloat64(this.bb_pos + 8);
}

right():number {
  return this.bb.readFloat64(this.bb_pos + 16);
}

bottom():number {
  return this.bb.readFloat64(this.bb_pos + 24);
}

static createBox(builder:flatbuffers.Builder, left: number, top: number, right: number, bottom: number):flatbuffers.Offset {
  builder.prep(8, 32);
  builder.writeFloat64(bottom);
  builder.writeFloat64(right);
  builder.writeFloat64(top);
  builder.writeFloat64(left);
  return builder.offset();
}

}

/**
 * One use of an action or a condition.
 */
export class Call {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Call {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * Each a Float, a String, a Bool or a List of Strings. One that is left out takes its parameter's default.
 * In place of a String, a target may be a Class that gives objects by id. Its members are `kind` ("waypoint",
 * "object" or "npc") and `objects`, a List of Classes with the Ints `scene` and `object`. An NPC takes the object of
 * its own scene, or else the first that exists.
 */
values(index: number, obj?:Property):Property|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? (obj || new Property()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

valuesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * For a condition: it holds when the test fails.
 */
negated():boolean {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

static startCall(builder:flatbuffers.Builder) {
  builder.startObject(3);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, nameOffset, 0);
}

static addValues(builder:flatbuffers.Builder, valuesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, valuesOffset, 0);
}

static addNegated(builder:flatbuffers.Builder, negated:boolean) {
  builder.addFieldInt8(2, +negated, +false);
}

static endCall(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

static createCall(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset, valuesOffset:flatbuffers.Offset, negated:boolean):flatbuffers.Offset {
  Call.startCall(builder);
  Call.addName(builder, nameOffset);
  Call.addValues(builder, valuesOffset);
  Call.addNegated(builder, negated);
  return Call.endCall(builder);
}
}

/**
 * 32 x 32 cells of a sparse grid. A grid lists its chunks row by row, and leaves out the empty ones.
 */
export class CellChunk {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):CellChunk {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * Counted in chunks from the map's origin. May be negative.
 */
column():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readInt32(this.bb_pos + offset) : 0;
}

row():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readInt32(this.bb_pos + offset) : 0;
}

/**
 * 1,024 values, row by row. Absent when the chunk has `runs`.
 */
cells(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

cellsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

cellsArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * The chunk's distinct values, at most 256.
 */
palette(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

paletteLength():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

paletteArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * The same 1,024 values as runs of equal ones. A run is two bytes: its length minus 1, and its value's place in
 * `palette`.
 */
runs(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.readUint8(this.bb.__vector(this.bb_pos + offset) + index) : 0;
}

runsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

runsArray():Uint8Array|null {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? new Uint8Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

static startCellChunk(builder:flatbuffers.Builder) {
  builder.startObject(5);
}

static addColumn(builder:flatbuffers.Builder, column:number) {
  builder.addFieldInt32(0, column, 0);
}

static addRow(builder:flatbuffers.Builder, row:number) {
  builder.addFieldInt32(1, row, 0);
}

static addCells(builder:flatbuffers.Builder, cellsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, cellsOffset, 0);
}

static addPalette(builder:flatbuffers.Builder, paletteOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, paletteOffset, 0);
}

static addRuns(builder:flatbuffers.Builder, runsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(4, runsOffset, 0);
}

static endCellChunk(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

/**
 * A clip's frames for one direction. A frame's tile_id is its row * 512 + its column on the sheet.
 */
export class ClipView {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):ClipView {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

direction():Direction {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint8(this.bb_pos + offset) : Direction.Right;
}

animation(index: number, obj?:Frame):Frame|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? (obj || new Frame()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

animationLength():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

static startClipView(builder:flatbuffers.Builder) {
  builder.startObject(2);
}

static addDirection(builder:flatbuffers.Builder, direction:Direction) {
  builder.addFieldInt8(0, direction, Direction.Right);
}

static addAnimation(builder:flatbuffers.Builder, animationOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, animationOffset, 0);
}

static endClipView(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

export class Clip {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Clip {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * The animation trigger that starts it.
 */
name():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * Otherwise it stays on its last frame.
 */
loops():boolean {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : true;
}

motion():Motion {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.readUint8(this.bb_pos + offset) : Motion.Always;
}

views(index: number, obj?:ClipView):ClipView|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? (obj || new ClipView()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

viewsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

static startClip(builder:flatbuffers.Builder) {
  builder.startObject(4);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, nameOffset, 0);
}

static addLoops(builder:flatbuffers.Builder, loops:boolean) {
  builder.addFieldInt8(1, +loops, +true);
}

static addMotion(builder:flatbuffers.Builder, motion:Motion) {
  builder.addFieldInt8(2, motion, Motion.Always);
}

static addViews(builder:flatbuffers.Builder, viewsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, viewsOffset, 0);
}

static endClip(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

export class DecisionTree {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):DecisionTree {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

root(obj?:Decision):Decision|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? (obj || new Decision()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

static startDecisionTree(builder:flatbuffers.Builder) {
  builder.startObject(2);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, nameOffset, 0);
}

static addRoot(builder:flatbuffers.Builder, rootOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, rootOffset, 0);
}

static endDecisionTree(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  builder.requiredField(offset, 6) // root
  return offset;
}

}

/**
 * A question when it has `yes` and `no`, and otherwise an activity.
 */
export class Decision {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Decision {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

conditions(index: number, obj?:Call):Call|null {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? (obj || new Call()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

conditionsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

yes(obj?:Decision):Decision|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? (obj || new Decision()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

no(obj?:Decision):Decision|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? (obj || new Decision()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

activity():string {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

seconds():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

static startDecision(builder:flatbuffers.Builder) {
  builder.startObject(5);
}

static addConditions(builder:flatbuffers.Builder, conditionsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, conditionsOffset, 0);
}

static addYes(builder:flatbuffers.Builder, yesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, yesOffset, 0);
}

static addNo(builder:flatbuffers.Builder, noOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, noOffset, 0);
}

static addActivity(builder:flatbuffers.Builder, activityOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, activityOffset, 0);
}

static addSeconds(builder:flatbuffers.Builder, seconds:number) {
  builder.addFieldFloat64(4, seconds, 0.0);
}

static endDecision(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

export enum Direction {
  Right = 0,
  Left = 1,
  Down = 2,
  Up = 3,
  DownRight = 4,
  DownLeft = 5,
  UpRight = 6,
  UpLeft = 7
}

export class EnumType {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):EnumType {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

id():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

valueNames(index: number):string {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? String(this.bb.__string(this.bb.__vector(this.bb_pos + offset) + index * 4)) : '';
}

valueNamesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * One for each name.
 */
valueIds(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

valueIdsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

valueIdsArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

static startEnumType(builder:flatbuffers.Builder) {
  builder.startObject(4);
}

static addId(builder:flatbuffers.Builder, id:number) {
  builder.addFieldInt32(0, id, 0);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, nameOffset, 0);
}

static addValueNames(builder:flatbuffers.Builder, valueNamesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, valueNamesOffset, 0);
}

static addValueIds(builder:flatbuffers.Builder, valueIdsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, valueIdsOffset, 0);
}

static endEnumType(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

export class Faction {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Faction {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

hostileTo(index: number):string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb.__vector(this.bb_pos + offset) + index * 4)) : '';
}

hostileToLength():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

static startFaction(builder:flatbuffers.Builder) {
  builder.startObject(2);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, nameOffset, 0);
}

static addHostileTo(builder:flatbuffers.Builder, hostileToOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, hostileToOffset, 0);
}

static endFaction(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

static createFaction(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset, hostileToOffset:flatbuffers.Offset):flatbuffers.Offset {
  Faction.startFaction(builder);
  Faction.addName(builder, nameOffset);
  Faction.addHostileTo(builder, hostileToOffset);
  return Faction.endFaction(builder);
}
}

export enum FieldType {
  Flag = 0,
  Number = 1,
  Text = 2,
  Color = 3,
  Enum = 4,
  Point = 5,
  Reference = 6
}

/**
 * What an object holds for a field of its type, or a field's default.
 */
export class FieldValue {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):FieldValue {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * The id of a TypeField. 0 for a default, and for the items of a List.
 */
field():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

kind():ValueKind {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readUint8(this.bb_pos + offset) : ValueKind.Empty;
}

/**
 * For Flag (0 or 1), Number, EnumValue (the value's id) and Object (the object's id).
 */
number():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * For Text. For Object, the name of its scene, or empty for the same scene.
 */
text():string {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * From the object's origin, before the object's rotation.
 */
point(obj?:Point):Point|null {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? (obj || new Point()).__init(this.bb_pos + offset, this.bb) : null;
}

items(index: number, obj?:FieldValue):FieldValue|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? (obj || new FieldValue()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

itemsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

static startFieldValue(builder:flatbuffers.Builder) {
  builder.startObject(6);
}

static addField(builder:flatbuffers.Builder, field:number) {
  builder.addFieldInt32(0, field, 0);
}

static addKind(builder:flatbuffers.Builder, kind:ValueKind) {
  builder.addFieldInt8(1, kind, ValueKind.Empty);
}

static addNumber(builder:flatbuffers.Builder, number:number) {
  builder.addFieldFloat64(2, number, 0.0);
}

static addText(builder:flatbuffers.Builder, textOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, textOffset, 0);
}

static addPoint(builder:flatbuffers.Builder, pointOffset:flatbuffers.Offset) {
  builder.addFieldStruct(4, pointOffset, 0);
}

static addItems(builder:flatbuffers.Builder, itemsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(5, itemsOffset, 0);
}

static endFieldValue(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

/**
 * How a picture meets a cell of another size. With None it stands on the cell's bottom left corner.
 */
export enum Fit {
  None = 0,
  Stretch = 1,
  Contain = 2
}

export class Frame {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Frame {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

tileId():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

milliseconds():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

static startFrame(builder:flatbuffers.Builder) {
  builder.startObject(2);
}

static addTileId(builder:flatbuffers.Builder, tileId:number) {
  builder.addFieldInt32(0, tileId, 0);
}

static addMilliseconds(builder:flatbuffers.Builder, milliseconds:number) {
  builder.addFieldFloat64(1, milliseconds, 0.0);
}

static endFrame(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

export class ImageFile {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):ImageFile {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

path():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * The file as it was on disk: PNG, JPEG and so on.
 */
bytes(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readUint8(this.bb.__vector(this.bb_pos + offset) + index) : 0;
}

bytesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

bytesArray():Uint8Array|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? new Uint8Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

static startImageFile(builder:flatbuffers.Builder) {
  builder.startObject(2);
}

static addPath(builder:flatbuffers.Builder, pathOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, pathOffset, 0);
}

static addBytes(builder:flatbuffers.Builder, bytesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, bytesOffset, 0);
}

static endImageFile(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  builder.requiredField(offset, 4) // path
  return offset;
}

}

export class ImageRef {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):ImageRef {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * Matches an ImageFile's path, unless the file was missing at export.
 */
path():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

width():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

height():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * To be drawn as clear.
 */
transparentColor():string {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

static startImageRef(builder:flatbuffers.Builder) {
  builder.startObject(4);
}

static addPath(builder:flatbuffers.Builder, pathOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, pathOffset, 0);
}

static addWidth(builder:flatbuffers.Builder, width:number) {
  builder.addFieldFloat64(1, width, 0.0);
}

static addHeight(builder:flatbuffers.Builder, height:number) {
  builder.addFieldFloat64(2, height, 0.0);
}

static addTransparentColor(builder:flatbuffers.Builder, transparentColorOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, transparentColorOffset, 0);
}

static endImageRef(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

/**
 * Lower bounds for a search: the cost from a few far places to every place where a route can bend, with every door
 * open and every link on and two-way. A reader may ignore it.
 */
export class Landmarks {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Landmarks {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

radius():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

surfaces(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

surfacesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

surfacesArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * The cost of each of the project's area types in turn, or 0 where it is forbidden.
 */
rates(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.readFloat64(this.bb.__vector(this.bb_pos + offset) + index * 8) : 0;
}

ratesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

ratesArray():Float64Array|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? new Float64Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * Whether all the ground that it covers has one cost.
 */
isUniform():boolean {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

/**
 * How many landmarks there are.
 */
count():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

/**
 * Three numbers each, in ascending order: a surface's id, x and y.
 */
places(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.readFloat64(this.bb.__vector(this.bb_pos + offset) + index * 8) : 0;
}

placesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

placesArray():Float64Array|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? new Float64Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * For each place, its cost from each landmark.
 */
costs(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.readFloat32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

costsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

costsArray():Float32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? new Float32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

static startLandmarks(builder:flatbuffers.Builder) {
  builder.startObject(7);
}

static addRadius(builder:flatbuffers.Builder, radius:number) {
  builder.addFieldFloat64(0, radius, 0.0);
}

static addSurfaces(builder:flatbuffers.Builder, surfacesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, surfacesOffset, 0);
}

static addRates(builder:flatbuffers.Builder, ratesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, ratesOffset, 0);
}

static addIsUniform(builder:flatbuffers.Builder, isUniform:boolean) {
  builder.addFieldInt8(3, +isUniform, +false);
}

static addCount(builder:flatbuffers.Builder, count:number) {
  builder.addFieldInt32(4, count, 0);
}

static addPlaces(builder:flatbuffers.Builder, placesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(5, placesOffset, 0);
}

static addCosts(builder:flatbuffers.Builder, costsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(6, costsOffset, 0);
}

static endLandmarks(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

export enum LayerKind {
  Tiles = 0,
  Objects = 1,
  Image = 2,
  Group = 3
}

export class Layer {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Layer {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

kind():LayerKind {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint8(this.bb_pos + offset) : LayerKind.Tiles;
}

id():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * A hidden layer is baked like any other.
 */
visible():boolean {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : true;
}

opacity():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 1.0;
}

/**
 * Added to the offsets of the groups above it.
 */
offset(obj?:Point):Point|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? (obj || new Point()).__init(this.bb_pos + offset, this.bb) : null;
}

/**
 * Multiplied into the picture.
 */
tint():string {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

properties(index: number, obj?:Property):Property|null {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? (obj || new Property()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

propertiesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * Tiles: placed tiles. Cell 0, 0 lies at the map's origin plus the offset.
 */
chunks(index: number, obj?:CellChunk):CellChunk|null {
  const offset = this.bb.__offset(this.bb_pos, 20);
  return offset ? (obj || new CellChunk()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

chunksLength():number {
  const offset = this.bb.__offset(this.bb_pos, 20);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * Tiles: every tile on the layer is solid.
 */
solid():boolean {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

/**
 * Tiles: the area type of every tile that has none of its own, or 0.
 */
area():number {
  const offset = this.bb.__offset(this.bb_pos, 24);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

/**
 * Tiles: only when the layer's grid differs from the scene's.
 */
cellSize(obj?:Size):Size|null {
  const offset = this.bb.__offset(this.bb_pos, 26);
  return offset ? (obj || new Size()).__init(this.bb_pos + offset, this.bb) : null;
}

/**
 * Objects: bottom first.
 */
objects(index: number, obj?:MapObject):MapObject|null {
  const offset = this.bb.__offset(this.bb_pos, 28);
  return offset ? (obj || new MapObject()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

objectsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 28);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * Image.
 */
image(obj?:ImageRef):ImageRef|null {
  const offset = this.bb.__offset(this.bb_pos, 30);
  return offset ? (obj || new ImageRef()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

repeatX():boolean {
  const offset = this.bb.__offset(this.bb_pos, 32);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

repeatY():boolean {
  const offset = this.bb.__offset(this.bb_pos, 34);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

/**
 * Group: bottom first.
 */
layers(index: number, obj?:Layer):Layer|null {
  const offset = this.bb.__offset(this.bb_pos, 36);
  return offset ? (obj || new Layer()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

layersLength():number {
  const offset = this.bb.__offset(this.bb_pos, 36);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * Tiles: it hides the bodies under it.
 */
overhead():boolean {
  const offset = this.bb.__offset(this.bb_pos, 38);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

static startLayer(builder:flatbuffers.Builder) {
  builder.startObject(18);
}

static addKind(builder:flatbuffers.Builder, kind:LayerKind) {
  builder.addFieldInt8(0, kind, LayerKind.Tiles);
}

static addId(builder:flatbuffers.Builder, id:number) {
  builder.addFieldInt32(1, id, 0);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, nameOffset, 0);
}

static addVisible(builder:flatbuffers.Builder, visible:boolean) {
  builder.addFieldInt8(3, +visible, +true);
}

static addOpacity(builder:flatbuffers.Builder, opacity:number) {
  builder.addFieldFloat64(4, opacity, 1.0);
}

static addOffset(builder:flatbuffers.Builder, offsetOffset:flatbuffers.Offset) {
  builder.addFieldStruct(5, offsetOffset, 0);
}

static addTint(builder:flatbuffers.Builder, tintOffset:flatbuffers.Offset) {
  builder.addFieldOffset(6, tintOffset, 0);
}

static addProperties(builder:flatbuffers.Builder, propertiesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(7, propertiesOffset, 0);
}

static addChunks(builder:flatbuffers.Builder, chunksOffset:flatbuffers.Offset) {
  builder.addFieldOffset(8, chunksOffset, 0);
}

static addSolid(builder:flatbuffers.Builder, solid:boolean) {
  builder.addFieldInt8(9, +solid, +false);
}

static addArea(builder:flatbuffers.Builder, area:number) {
  builder.addFieldInt32(10, area, 0);
}

static addCellSize(builder:flatbuffers.Builder, cellSizeOffset:flatbuffers.Offset) {
  builder.addFieldStruct(11, cellSizeOffset, 0);
}

static addObjects(builder:flatbuffers.Builder, objectsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(12, objectsOffset, 0);
}

static addImage(builder:flatbuffers.Builder, imageOffset:flatbuffers.Offset) {
  builder.addFieldOffset(13, imageOffset, 0);
}

static addRepeatX(builder:flatbuffers.Builder, repeatX:boolean) {
  builder.addFieldInt8(14, +repeatX, +false);
}

static addRepeatY(builder:flatbuffers.Builder, repeatY:boolean) {
  builder.addFieldInt8(15, +repeatY, +false);
}

static addLayers(builder:flatbuffers.Builder, layersOffset:flatbuffers.Offset) {
  builder.addFieldOffset(16, layersOffset, 0);
}

static addOverhead(builder:flatbuffers.Builder, overhead:boolean) {
  builder.addFieldInt8(17, +overhead, +false);
}

static endLayer(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  builder.requiredField(offset, 14) // offset
  return offset;
}

}

/**
 * A link in map coordinates, drawn or generated. Its rules are in the role of the object that it comes from.
 */
export class Link {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Link {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

objectId():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

start(obj?:Point):Point|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? (obj || new Point()).__init(this.bb_pos + offset, this.bb) : null;
}

finish(obj?:Point):Point|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? (obj || new Point()).__init(this.bb_pos + offset, this.bb) : null;
}

static startLink(builder:flatbuffers.Builder) {
  builder.startObject(3);
}

static addObjectId(builder:flatbuffers.Builder, objectId:number) {
  builder.addFieldInt32(0, objectId, 0);
}

static addStart(builder:flatbuffers.Builder, startOffset:flatbuffers.Offset) {
  builder.addFieldStruct(1, startOffset, 0);
}

static addFinish(builder:flatbuffers.Builder, finishOffset:flatbuffers.Offset) {
  builder.addFieldStruct(2, finishOffset, 0);
}

static endLink(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  builder.requiredField(offset, 6) // start
  builder.requiredField(offset, 8) // finish
  return offset;
}

}

export class MapObject {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):MapObject {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * Unique among the objects of its scene.
 */
id():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * The game's own class for the object.
 */
className():string {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

visible():boolean {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : true;
}

/**
 * Relative to its layer's offset.
 */
x():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

y():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * Degrees clockwise about x, y.
 */
rotation():number {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

shape(obj?:Shape):Shape|null {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? (obj || new Shape()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

role(obj?:Role):Role|null {
  const offset = this.bb.__offset(this.bb_pos, 20);
  return offset ? (obj || new Role()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

/**
 * With each value of its type's fields that is not empty, defaults included.
 */
properties(index: number, obj?:Property):Property|null {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? (obj || new Property()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

propertiesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * The id of its ObjectType, or 0. class_name is then that type's name.
 */
objectType():number {
  const offset = this.bb.__offset(this.bb_pos, 24);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

/**
 * Only those that it sets itself.
 */
values(index: number, obj?:FieldValue):FieldValue|null {
  const offset = this.bb.__offset(this.bb_pos, 26);
  return offset ? (obj || new FieldValue()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

valuesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 26);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

static startMapObject(builder:flatbuffers.Builder) {
  builder.startObject(12);
}

static addId(builder:flatbuffers.Builder, id:number) {
  builder.addFieldInt32(0, id, 0);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, nameOffset, 0);
}

static addClassName(builder:flatbuffers.Builder, classNameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, classNameOffset, 0);
}

static addVisible(builder:flatbuffers.Builder, visible:boolean) {
  builder.addFieldInt8(3, +visible, +true);
}

static addX(builder:flatbuffers.Builder, x:number) {
  builder.addFieldFloat64(4, x, 0.0);
}

static addY(builder:flatbuffers.Builder, y:number) {
  builder.addFieldFloat64(5, y, 0.0);
}

static addRotation(builder:flatbuffers.Builder, rotation:number) {
  builder.addFieldFloat64(6, rotation, 0.0);
}

static addShape(builder:flatbuffers.Builder, shapeOffset:flatbuffers.Offset) {
  builder.addFieldOffset(7, shapeOffset, 0);
}

static addRole(builder:flatbuffers.Builder, roleOffset:flatbuffers.Offset) {
  builder.addFieldOffset(8, roleOffset, 0);
}

static addProperties(builder:flatbuffers.Builder, propertiesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(9, propertiesOffset, 0);
}

static addObjectType(builder:flatbuffers.Builder, objectType:number) {
  builder.addFieldInt32(10, objectType, 0);
}

static addValues(builder:flatbuffers.Builder, valuesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(11, valuesOffset, 0);
}

static endMapObject(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  builder.requiredField(offset, 18) // shape
  builder.requiredField(offset, 20) // role
  return offset;
}

}

/**
 * Where the centre of a body of one radius may go on one surface, as convex polygons that run clockwise on screen.
 *
 * A vector named ..._start has one entry more than it has owners: owner i has the entries from [i] up to [i + 1].
 * A region is a connected piece of one chunk with one area type and one set of doors.
 *
 * From version 2, four vectors are absent, and a vector of the same name plus _deltas stands for each. That holds each
 * number's difference from the one before it, or from 0 for the first, as a zigzag varint (Protocol Buffers' sint32).
 */
export class Mesh {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Mesh {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

surface():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

radius():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * Each chunk's polygons. The chunks cover the scene's bounds row by row.
 */
chunkPolygonStart(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

chunkPolygonStartLength():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

chunkPolygonStartArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * Each polygon's edges.
 */
polygonEdgeStart(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

polygonEdgeStartLength():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

polygonEdgeStartArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

polygonRegion(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

polygonRegionLength():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

polygonRegionArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * x and y, in 1/256 units, of the point where each edge starts. It ends where its polygon's next edge starts.
 */
edgePoints(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.readInt32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

edgePointsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

edgePointsArray():Int32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? new Int32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * The same edge as the neighbouring polygon has it, or -1 at a wall.
 */
edgeTwin(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.readInt32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

edgeTwinLength():number {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

edgeTwinArray():Int32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? new Int32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * Each region's area type.
 */
regionArea(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

regionAreaLength():number {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

regionAreaArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * Each region's doors, as object ids. It can be entered when all of them can be passed.
 */
regionDoorStart(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 20);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

regionDoorStartLength():number {
  const offset = this.bb.__offset(this.bb_pos, 20);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

regionDoorStartArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 20);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

regionDoors(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

regionDoorsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

regionDoorsArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * The regions that share an edge with each region.
 */
regionNeighbourStart(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 24);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

regionNeighbourStartLength():number {
  const offset = this.bb.__offset(this.bb_pos, 24);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

regionNeighbourStartArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 24);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

regionNeighbours(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 26);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

regionNeighboursLength():number {
  const offset = this.bb.__offset(this.bb_pos, 26);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

regionNeighboursArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 26);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * Absent unless the export's index budget paid for it. A reader may ignore it, and search the mesh instead.
 */
index(obj?:RouteIndex):RouteIndex|null {
  const offset = this.bb.__offset(this.bb_pos, 28);
  return offset ? (obj || new RouteIndex()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

polygonEdgeStartDeltas(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 30);
  return offset ? this.bb.readUint8(this.bb.__vector(this.bb_pos + offset) + index) : 0;
}

polygonEdgeStartDeltasLength():number {
  const offset = this.bb.__offset(this.bb_pos, 30);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

polygonEdgeStartDeltasArray():Uint8Array|null {
  const offset = this.bb.__offset(this.bb_pos, 30);
  return offset ? new Uint8Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

polygonRegionDeltas(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 32);
  return offset ? this.bb.readUint8(this.bb.__vector(this.bb_pos + offset) + index) : 0;
}

polygonRegionDeltasLength():number {
  const offset = this.bb.__offset(this.bb_pos, 32);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

polygonRegionDeltasArray():Uint8Array|null {
  const offset = this.bb.__offset(this.bb_pos, 32);
  return offset ? new Uint8Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * An x follows the x before it, and a y the y before it.
 */
edgePointsDeltas(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 34);
  return offset ? this.bb.readUint8(this.bb.__vector(this.bb_pos + offset) + index) : 0;
}

edgePointsDeltasLength():number {
  const offset = this.bb.__offset(this.bb_pos, 34);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

edgePointsDeltasArray():Uint8Array|null {
  const offset = this.bb.__offset(this.bb_pos, 34);
  return offset ? new Uint8Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

edgeTwinDeltas(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 36);
  return offset ? this.bb.readUint8(this.bb.__vector(this.bb_pos + offset) + index) : 0;
}

edgeTwinDeltasLength():number {
  const offset = this.bb.__offset(this.bb_pos, 36);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

edgeTwinDeltasArray():Uint8Array|null {
  const offset = this.bb.__offset(this.bb_pos, 36);
  return offset ? new Uint8Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

static startMesh(builder:flatbuffers.Builder) {
  builder.startObject(17);
}

static addSurface(builder:flatbuffers.Builder, surface:number) {
  builder.addFieldInt32(0, surface, 0);
}

static addRadius(builder:flatbuffers.Builder, radius:number) {
  builder.addFieldFloat64(1, radius, 0.0);
}

static addChunkPolygonStart(builder:flatbuffers.Builder, chunkPolygonStartOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, chunkPolygonStartOffset, 0);
}

static addPolygonEdgeStart(builder:flatbuffers.Builder, polygonEdgeStartOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, polygonEdgeStartOffset, 0);
}

static addPolygonRegion(builder:flatbuffers.Builder, polygonRegionOffset:flatbuffers.Offset) {
  builder.addFieldOffset(4, polygonRegionOffset, 0);
}

static addEdgePoints(builder:flatbuffers.Builder, edgePointsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(5, edgePointsOffset, 0);
}

static addEdgeTwin(builder:flatbuffers.Builder, edgeTwinOffset:flatbuffers.Offset) {
  builder.addFieldOffset(6, edgeTwinOffset, 0);
}

static addRegionArea(builder:flatbuffers.Builder, regionAreaOffset:flatbuffers.Offset) {
  builder.addFieldOffset(7, regionAreaOffset, 0);
}

static addRegionDoorStart(builder:flatbuffers.Builder, regionDoorStartOffset:flatbuffers.Offset) {
  builder.addFieldOffset(8, regionDoorStartOffset, 0);
}

static addRegionDoors(builder:flatbuffers.Builder, regionDoorsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(9, regionDoorsOffset, 0);
}

static addRegionNeighbourStart(builder:flatbuffers.Builder, regionNeighbourStartOffset:flatbuffers.Offset) {
  builder.addFieldOffset(10, regionNeighbourStartOffset, 0);
}

static addRegionNeighbours(builder:flatbuffers.Builder, regionNeighboursOffset:flatbuffers.Offset) {
  builder.addFieldOffset(11, regionNeighboursOffset, 0);
}

static addIndex(builder:flatbuffers.Builder, indexOffset:flatbuffers.Offset) {
  builder.addFieldOffset(12, indexOffset, 0);
}

static addPolygonEdgeStartDeltas(builder:flatbuffers.Builder, polygonEdgeStartDeltasOffset:flatbuffers.Offset) {
  builder.addFieldOffset(13, polygonEdgeStartDeltasOffset, 0);
}

static addPolygonRegionDeltas(builder:flatbuffers.Builder, polygonRegionDeltasOffset:flatbuffers.Offset) {
  builder.addFieldOffset(14, polygonRegionDeltasOffset, 0);
}

static addEdgePointsDeltas(builder:flatbuffers.Builder, edgePointsDeltasOffset:flatbuffers.Offset) {
  builder.addFieldOffset(15, edgePointsDeltasOffset, 0);
}

static addEdgeTwinDeltas(builder:flatbuffers.Builder, edgeTwinDeltasOffset:flatbuffers.Offset) {
  builder.addFieldOffset(16, edgeTwinDeltasOffset, 0);
}

static endMesh(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

/**
 * When a clip may show.
 */
export enum Motion {
  Always = 0,
  Moving = 1,
  Still = 2
}

export class NpcRules {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):NpcRules {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

behaviours(index: number, obj?:Behaviour):Behaviour|null {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? (obj || new Behaviour()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

behavioursLength():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

decisionTrees(index: number, obj?:DecisionTree):DecisionTree|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? (obj || new DecisionTree()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

decisionTreesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

units(index: number, obj?:Unit):Unit|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? (obj || new Unit()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

unitsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

factions(index: number, obj?:Faction):Faction|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? (obj || new Faction()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

factionsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

gameActions(index: number, obj?:Signature):Signature|null {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? (obj || new Signature()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

gameActionsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

gameConditions(index: number, obj?:Signature):Signature|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? (obj || new Signature()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

gameConditionsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * How long 24 hours take.
 */
daySeconds():number {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 600.0;
}

startHour():number {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 6.0;
}

static startNpcRules(builder:flatbuffers.Builder) {
  builder.startObject(8);
}

static addBehaviours(builder:flatbuffers.Builder, behavioursOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, behavioursOffset, 0);
}

static addDecisionTrees(builder:flatbuffers.Builder, decisionTreesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, decisionTreesOffset, 0);
}

static addUnits(builder:flatbuffers.Builder, unitsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, unitsOffset, 0);
}

static addFactions(builder:flatbuffers.Builder, factionsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, factionsOffset, 0);
}

static addGameActions(builder:flatbuffers.Builder, gameActionsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(4, gameActionsOffset, 0);
}

static addGameConditions(builder:flatbuffers.Builder, gameConditionsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(5, gameConditionsOffset, 0);
}

static addDaySeconds(builder:flatbuffers.Builder, daySeconds:number) {
  builder.addFieldFloat64(6, daySeconds, 600.0);
}

static addStartHour(builder:flatbuffers.Builder, startHour:number) {
  builder.addFieldFloat64(7, startHour, 6.0);
}

static endNpcRules(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

static createNpcRules(builder:flatbuffers.Builder, behavioursOffset:flatbuffers.Offset, decisionTreesOffset:flatbuffers.Offset, unitsOffset:flatbuffers.Offset, factionsOffset:flatbuffers.Offset, gameActionsOffset:flatbuffers.Offset, gameConditionsOffset:flatbuffers.Offset, daySeconds:number, startHour:number):flatbuffers.Offset {
  NpcRules.startNpcRules(builder);
  NpcRules.addBehaviours(builder, behavioursOffset);
  NpcRules.addDecisionTrees(builder, decisionTreesOffset);
  NpcRules.addUnits(builder, unitsOffset);
  NpcRules.addFactions(builder, factionsOffset);
  NpcRules.addGameActions(builder, gameActionsOffset);
  NpcRules.addGameConditions(builder, gameConditionsOffset);
  NpcRules.addDaySeconds(builder, daySeconds);
  NpcRules.addStartHour(builder, startHour);
  return NpcRules.endNpcRules(builder);
}
}

export class ObjectType {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):ObjectType {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * From 1.
 */
id():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * #rrggbb.
 */
color():string {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * Of a new object.
 */
size(obj?:Size):Size|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? (obj || new Size()).__init(this.bb_pos + offset, this.bb) : null;
}

/**
 * As shares of the size.
 */
pivot(obj?:Point):Point|null {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? (obj || new Point()).__init(this.bb_pos + offset, this.bb) : null;
}

tags(index: number):string {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? String(this.bb.__string(this.bb.__vector(this.bb_pos + offset) + index * 4)) : '';
}

tagsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

fields(index: number, obj?:TypeField):TypeField|null {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? (obj || new TypeField()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

fieldsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * Its pivot stands in the middle of an object's bottom edge. The NPC of a spawn wears it instead.
 */
spriteSheet(obj?:SpriteSheet):SpriteSheet|null {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? (obj || new SpriteSheet()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

static startObjectType(builder:flatbuffers.Builder) {
  builder.startObject(8);
}

static addId(builder:flatbuffers.Builder, id:number) {
  builder.addFieldInt32(0, id, 0);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, nameOffset, 0);
}

static addColor(builder:flatbuffers.Builder, colorOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, colorOffset, 0);
}

static addSize(builder:flatbuffers.Builder, sizeOffset:flatbuffers.Offset) {
  builder.addFieldStruct(3, sizeOffset, 0);
}

static addPivot(builder:flatbuffers.Builder, pivotOffset:flatbuffers.Offset) {
  builder.addFieldStruct(4, pivotOffset, 0);
}

static addTags(builder:flatbuffers.Builder, tagsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(5, tagsOffset, 0);
}

static addFields(builder:flatbuffers.Builder, fieldsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(6, fieldsOffset, 0);
}

static addSpriteSheet(builder:flatbuffers.Builder, spriteSheetOffset:flatbuffers.Offset) {
  builder.addFieldOffset(7, spriteSheetOffset, 0);
}

static endObjectType(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  builder.requiredField(offset, 10) // size
  builder.requiredField(offset, 12) // pivot
  return offset;
}

}

export enum OrderTarget {
  None = 0,
  Point = 1,
  Npc = 2
}

export class OrderType {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):OrderType {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

target():OrderTarget {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readUint8(this.bb_pos + offset) : OrderTarget.None;
}

/**
 * Names of area types.
 */
areas(index: number):string {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? String(this.bb.__string(this.bb.__vector(this.bb_pos + offset) + index * 4)) : '';
}

areasLength():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

status():string {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * A role.
 */
reachableBy():string {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

static startOrderType(builder:flatbuffers.Builder) {
  builder.startObject(5);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, nameOffset, 0);
}

static addTarget(builder:flatbuffers.Builder, target:OrderTarget) {
  builder.addFieldInt8(1, target, OrderTarget.None);
}

static addAreas(builder:flatbuffers.Builder, areasOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, areasOffset, 0);
}

static addStatus(builder:flatbuffers.Builder, statusOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, statusOffset, 0);
}

static addReachableBy(builder:flatbuffers.Builder, reachableByOffset:flatbuffers.Offset) {
  builder.addFieldOffset(4, reachableByOffset, 0);
}

static endOrderType(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

static createOrderType(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset, target:OrderTarget, areasOffset:flatbuffers.Offset, statusOffset:flatbuffers.Offset, reachableByOffset:flatbuffers.Offset):flatbuffers.Offset {
  OrderType.startOrderType(builder);
  OrderType.addName(builder, nameOffset);
  OrderType.addTarget(builder, target);
  OrderType.addAreas(builder, areasOffset);
  OrderType.addStatus(builder, statusOffset);
  OrderType.addReachableBy(builder, reachableByOffset);
  return OrderType.endOrderType(builder);
}
}

export class Pack {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Pack {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

areaTypes(index: number, obj?:AreaType):AreaType|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? (obj || new AreaType()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

areaTypesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

surfaces(index: number, obj?:Surface):Surface|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? (obj || new Surface()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

surfacesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

agentTypes(index: number, obj?:AgentType):AgentType|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? (obj || new AgentType()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

agentTypesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

tilesets(index: number, obj?:Tileset):Tileset|null {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? (obj || new Tileset()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

tilesetsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

scenes(index: number, obj?:Scene):Scene|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? (obj || new Scene()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

scenesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * By rising path.
 */
images(index: number, obj?:ImageFile):ImageFile|null {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? (obj || new ImageFile()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

imagesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

properties(index: number, obj?:Property):Property|null {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? (obj || new Property()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

propertiesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

npcs(obj?:NpcRules):NpcRules|null {
  const offset = this.bb.__offset(this.bb_pos, 20);
  return offset ? (obj || new NpcRules()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

/**
 * The area type that prices links with no cost of their own, or 0. Version 1 lacks the field, and meant 3.
 */
linkArea():number {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 3;
}

/**
 * The surface that is meant where none is named. If no surface has this id, it is the first.
 */
homeSurface():number {
  const offset = this.bb.__offset(this.bb_pos, 24);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 1;
}

objectTypes(index: number, obj?:ObjectType):ObjectType|null {
  const offset = this.bb.__offset(this.bb_pos, 26);
  return offset ? (obj || new ObjectType()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

objectTypesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 26);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

enums(index: number, obj?:EnumType):EnumType|null {
  const offset = this.bb.__offset(this.bb_pos, 28);
  return offset ? (obj || new EnumType()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

enumsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 28);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

static startPack(builder:flatbuffers.Builder) {
  builder.startObject(13);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, nameOffset, 0);
}

static addAreaTypes(builder:flatbuffers.Builder, areaTypesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, areaTypesOffset, 0);
}

static addSurfaces(builder:flatbuffers.Builder, surfacesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, surfacesOffset, 0);
}

static addAgentTypes(builder:flatbuffers.Builder, agentTypesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, agentTypesOffset, 0);
}

static addTilesets(builder:flatbuffers.Builder, tilesetsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(4, tilesetsOffset, 0);
}

static addScenes(builder:flatbuffers.Builder, scenesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(5, scenesOffset, 0);
}

static addImages(builder:flatbuffers.Builder, imagesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(6, imagesOffset, 0);
}

static addProperties(builder:flatbuffers.Builder, propertiesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(7, propertiesOffset, 0);
}

static addNpcs(builder:flatbuffers.Builder, npcsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(8, npcsOffset, 0);
}

static addLinkArea(builder:flatbuffers.Builder, linkArea:number) {
  builder.addFieldInt32(9, linkArea, 3);
}

static addHomeSurface(builder:flatbuffers.Builder, homeSurface:number) {
  builder.addFieldInt32(10, homeSurface, 1);
}

static addObjectTypes(builder:flatbuffers.Builder, objectTypesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(11, objectTypesOffset, 0);
}

static addEnums(builder:flatbuffers.Builder, enumsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(12, enumsOffset, 0);
}

static endPack(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

static finishPackBuffer(builder:flatbuffers.Builder, offset:flatbuffers.Offset) {
  builder.finish(offset, 'PLKU');
}

}

export enum ParameterKind {
  Number = 0,
  Boolean = 1,
  Text = 2,
  Value = 3,
  Choice = 4,
  Target = 5,
  Area = 6,
  DecisionTree = 7,
  Waypoints = 8,
  Tags = 9
}

export class Parameter {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Parameter {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * The parameter's name and its default.
 */
usual(obj?:Property):Property|null {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? (obj || new Property()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

label():string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

kind():ParameterKind {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.readUint8(this.bb_pos + offset) : ParameterKind.Number;
}

choices(index: number):string {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? String(this.bb.__string(this.bb.__vector(this.bb_pos + offset) + index * 4)) : '';
}

choicesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

static startParameter(builder:flatbuffers.Builder) {
  builder.startObject(4);
}

static addUsual(builder:flatbuffers.Builder, usualOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, usualOffset, 0);
}

static addLabel(builder:flatbuffers.Builder, labelOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, labelOffset, 0);
}

static addKind(builder:flatbuffers.Builder, kind:ParameterKind) {
  builder.addFieldInt8(2, kind, ParameterKind.Number);
}

static addChoices(builder:flatbuffers.Builder, choicesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, choicesOffset, 0);
}

static endParameter(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  builder.requiredField(offset, 4) // usual
  return offset;
}

static createParameter(builder:flatbuffers.Builder, usualOffset:flatbuffers.Offset, labelOffset:flatbuffers.Offset, kind:ParameterKind, choicesOffset:flatbuffers.Offset):flatbuffers.Offset {
  Parameter.startParameter(builder);
  Parameter.addUsual(builder, usualOffset);
  Parameter.addLabel(builder, labelOffset);
  Parameter.addKind(builder, kind);
  Parameter.addChoices(builder, choicesOffset);
  return Parameter.endParameter(builder);
}
}

export class Point {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Point {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

x():number {
  return this.bb.readFloat64(this.bb_pos);
}

y():number {
  return this.bb.readFloat64(this.bb_pos + 8);
}

static createPoint(builder:flatbuffers.Builder, x: number, y: number):flatbuffers.Offset {
  builder.prep(8, 16);
  builder.writeFloat64(y);
  builder.writeFloat64(x);
  return builder.offset();
}

}

export enum PropertyType {
  String = 0,
  Color = 1,
  File = 2,
  Int = 3,
  Float = 4,
  Object_ = 5,
  Bool = 6,
  Class = 7,
  List = 8
}

export class Property {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Property {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * Empty for the members of a List.
 */
name():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

type():PropertyType {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readUint8(this.bb_pos + offset) : PropertyType.String;
}

/**
 * A custom type or enum of the editor that the map came from.
 */
className():string {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * For String, Color and File.
 */
text():string {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * For Int, Float, Object (an object's id in the same scene) and Bool (0 or 1).
 */
number():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * For Class and List.
 */
members(index: number, obj?:Property):Property|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? (obj || new Property()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

membersLength():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

static startProperty(builder:flatbuffers.Builder) {
  builder.startObject(6);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, nameOffset, 0);
}

static addType(builder:flatbuffers.Builder, type:PropertyType) {
  builder.addFieldInt8(1, type, PropertyType.String);
}

static addClassName(builder:flatbuffers.Builder, classNameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, classNameOffset, 0);
}

static addText(builder:flatbuffers.Builder, textOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, textOffset, 0);
}

static addNumber(builder:flatbuffers.Builder, number:number) {
  builder.addFieldFloat64(4, number, 0.0);
}

static addMembers(builder:flatbuffers.Builder, membersOffset:flatbuffers.Offset) {
  builder.addFieldOffset(5, membersOffset, 0);
}

static endProperty(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

export enum RoleKind {
  None = 0,
  Collider = 1,
  Area = 2,
  Link = 3,
  Border = 4,
  Door = 5,
  Teleport = 6,
  Trap = 7,
  Item = 8,
  Spawn = 9,
  Route = 10,
  Waypoint = 11
}

/**
 * What an object means to navigation. Each field names the kinds that use it.
 */
export class Role {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Role {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

kind():RoleKind {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint8(this.bb_pos + offset) : RoleKind.None;
}

/**
 * Area: the area type that the shape gives the ground.
 */
area():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

/**
 * Area: adds its type without hiding the one below from other surfaces.
 */
overpass():boolean {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

/**
 * Link: the surface of each end, or 0 for every surface that holds the end.
 */
fromSurface():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

toSurface():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

/**
 * Border: inside the shape, a link is generated every `spacing` units where these two area types meet.
 */
fromArea():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

toArea():number {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

spacing():number {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * Link, Border.
 */
oneWay():boolean {
  const offset = this.bb.__offset(this.bb_pos, 20);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

/**
 * Link, Border: of the whole link. Without one, it costs its length times the cost of Pack.link_area,
 * or twice its length if there is no such type.
 */
hasCost():boolean {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

cost():number {
  const offset = this.bb.__offset(this.bb_pos, 24);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * Link, Border: whether it can be used when the scene starts.
 */
enabled():boolean {
  const offset = this.bb.__offset(this.bb_pos, 26);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : true;
}

/**
 * Link, Border: the key or ability needed, if any. Door: the key that passes it while it is closed, if any.
 */
key():string {
  const offset = this.bb.__offset(this.bb_pos, 28);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * Door: its state when the scene starts.
 */
open():boolean {
  const offset = this.bb.__offset(this.bb_pos, 30);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

/**
 * Teleport: leads to the object called `target` in the scene called `scene`, or in its own if that is empty.
 */
scene():string {
  const offset = this.bb.__offset(this.bb_pos, 32);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

target():string {
  const offset = this.bb.__offset(this.bb_pos, 34);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * Item: its tags. Waypoint: the activities that it offers.
 */
tags(index: number):string {
  const offset = this.bb.__offset(this.bb_pos, 36);
  return offset ? String(this.bb.__string(this.bb.__vector(this.bb_pos + offset) + index * 4)) : '';
}

tagsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 36);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * Spawn, Route: an agent type's name. Empty is the project's first.
 */
agent():string {
  const offset = this.bb.__offset(this.bb_pos, 38);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * Route: what the saved check expects between the polyline's first point and its last.
 */
reachable():boolean {
  const offset = this.bb.__offset(this.bb_pos, 40);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : true;
}

/**
 * Spawn: names from NpcRules, and what the NPC starts with.
 */
behaviour():string {
  const offset = this.bb.__offset(this.bb_pos, 42);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

unit():string {
  const offset = this.bb.__offset(this.bb_pos, 44);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

unitRole():string {
  const offset = this.bb.__offset(this.bb_pos, 46);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

faction():string {
  const offset = this.bb.__offset(this.bb_pos, 48);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

keys(index: number):string {
  const offset = this.bb.__offset(this.bb_pos, 50);
  return offset ? String(this.bb.__string(this.bb.__vector(this.bb_pos + offset) + index * 4)) : '';
}

keysLength():number {
  const offset = this.bb.__offset(this.bb_pos, 50);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

statuses(index: number):string {
  const offset = this.bb.__offset(this.bb_pos, 52);
  return offset ? String(this.bb.__string(this.bb.__vector(this.bb_pos + offset) + index * 4)) : '';
}

statusesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 52);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * Trap: lowers the NPC's value of this name by `damage`, gives it `status` and holds it still.
 */
value():string {
  const offset = this.bb.__offset(this.bb_pos, 54);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

damage():number {
  const offset = this.bb.__offset(this.bb_pos, 56);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

status():string {
  const offset = this.bb.__offset(this.bb_pos, 58);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

holdSeconds():number {
  const offset = this.bb.__offset(this.bb_pos, 60);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * Trap: springs only for the first.
 */
once():boolean {
  const offset = this.bb.__offset(this.bb_pos, 62);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

/**
 * Waypoint.
 */
edges(index: number, obj?:WaypointEdge):WaypointEdge|null {
  const offset = this.bb.__offset(this.bb_pos, 64);
  return offset ? (obj || new WaypointEdge()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

edgesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 64);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * Teleport: the id of the target, since several objects may have its name. With 0, it is the first of that name.
 */
targetId():number {
  const offset = this.bb.__offset(this.bb_pos, 66);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

/**
 * Teleport with no target: the point that it leads to, in map units.
 */
hasX():boolean {
  const offset = this.bb.__offset(this.bb_pos, 68);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

x():number {
  const offset = this.bb.__offset(this.bb_pos, 70);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

hasY():boolean {
  const offset = this.bb.__offset(this.bb_pos, 72);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

y():number {
  const offset = this.bb.__offset(this.bb_pos, 74);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * Teleport with no target and no point: it leads to the middle of this cell of the other scene's grid.
 */
hasColumn():boolean {
  const offset = this.bb.__offset(this.bb_pos, 76);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

column():number {
  const offset = this.bb.__offset(this.bb_pos, 78);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

hasRow():boolean {
  const offset = this.bb.__offset(this.bb_pos, 80);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

row():number {
  const offset = this.bb.__offset(this.bb_pos, 82);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

static startRole(builder:flatbuffers.Builder) {
  builder.startObject(40);
}

static addKind(builder:flatbuffers.Builder, kind:RoleKind) {
  builder.addFieldInt8(0, kind, RoleKind.None);
}

static addArea(builder:flatbuffers.Builder, area:number) {
  builder.addFieldInt32(1, area, 0);
}

static addOverpass(builder:flatbuffers.Builder, overpass:boolean) {
  builder.addFieldInt8(2, +overpass, +false);
}

static addFromSurface(builder:flatbuffers.Builder, fromSurface:number) {
  builder.addFieldInt32(3, fromSurface, 0);
}

static addToSurface(builder:flatbuffers.Builder, toSurface:number) {
  builder.addFieldInt32(4, toSurface, 0);
}

static addFromArea(builder:flatbuffers.Builder, fromArea:number) {
  builder.addFieldInt32(5, fromArea, 0);
}

static addToArea(builder:flatbuffers.Builder, toArea:number) {
  builder.addFieldInt32(6, toArea, 0);
}

static addSpacing(builder:flatbuffers.Builder, spacing:number) {
  builder.addFieldFloat64(7, spacing, 0.0);
}

static addOneWay(builder:flatbuffers.Builder, oneWay:boolean) {
  builder.addFieldInt8(8, +oneWay, +false);
}

static addHasCost(builder:flatbuffers.Builder, hasCost:boolean) {
  builder.addFieldInt8(9, +hasCost, +false);
}

static addCost(builder:flatbuffers.Builder, cost:number) {
  builder.addFieldFloat64(10, cost, 0.0);
}

static addEnabled(builder:flatbuffers.Builder, enabled:boolean) {
  builder.addFieldInt8(11, +enabled, +true);
}

static addKey(builder:flatbuffers.Builder, keyOffset:flatbuffers.Offset) {
  builder.addFieldOffset(12, keyOffset, 0);
}

static addOpen(builder:flatbuffers.Builder, open:boolean) {
  builder.addFieldInt8(13, +open, +false);
}

static addScene(builder:flatbuffers.Builder, sceneOffset:flatbuffers.Offset) {
  builder.addFieldOffset(14, sceneOffset, 0);
}

static addTarget(builder:flatbuffers.Builder, targetOffset:flatbuffers.Offset) {
  builder.addFieldOffset(15, targetOffset, 0);
}

static addTags(builder:flatbuffers.Builder, tagsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(16, tagsOffset, 0);
}

static addAgent(builder:flatbuffers.Builder, agentOffset:flatbuffers.Offset) {
  builder.addFieldOffset(17, agentOffset, 0);
}

static addReachable(builder:flatbuffers.Builder, reachable:boolean) {
  builder.addFieldInt8(18, +reachable, +true);
}

static addBehaviour(builder:flatbuffers.Builder, behaviourOffset:flatbuffers.Offset) {
  builder.addFieldOffset(19, behaviourOffset, 0);
}

static addUnit(builder:flatbuffers.Builder, unitOffset:flatbuffers.Offset) {
  builder.addFieldOffset(20, unitOffset, 0);
}

static addUnitRole(builder:flatbuffers.Builder, unitRoleOffset:flatbuffers.Offset) {
  builder.addFieldOffset(21, unitRoleOffset, 0);
}

static addFaction(builder:flatbuffers.Builder, factionOffset:flatbuffers.Offset) {
  builder.addFieldOffset(22, factionOffset, 0);
}

static addKeys(builder:flatbuffers.Builder, keysOffset:flatbuffers.Offset) {
  builder.addFieldOffset(23, keysOffset, 0);
}

static addStatuses(builder:flatbuffers.Builder, statusesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(24, statusesOffset, 0);
}

static addValue(builder:flatbuffers.Builder, valueOffset:flatbuffers.Offset) {
  builder.addFieldOffset(25, valueOffset, 0);
}

static addDamage(builder:flatbuffers.Builder, damage:number) {
  builder.addFieldFloat64(26, damage, 0.0);
}

static addStatus(builder:flatbuffers.Builder, statusOffset:flatbuffers.Offset) {
  builder.addFieldOffset(27, statusOffset, 0);
}

static addHoldSeconds(builder:flatbuffers.Builder, holdSeconds:number) {
  builder.addFieldFloat64(28, holdSeconds, 0.0);
}

static addOnce(builder:flatbuffers.Builder, once:boolean) {
  builder.addFieldInt8(29, +once, +false);
}

static addEdges(builder:flatbuffers.Builder, edgesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(30, edgesOffset, 0);
}

static addTargetId(builder:flatbuffers.Builder, targetId:number) {
  builder.addFieldInt32(31, targetId, 0);
}

static addHasX(builder:flatbuffers.Builder, hasX:boolean) {
  builder.addFieldInt8(32, +hasX, +false);
}

static addX(builder:flatbuffers.Builder, x:number) {
  builder.addFieldFloat64(33, x, 0.0);
}

static addHasY(builder:flatbuffers.Builder, hasY:boolean) {
  builder.addFieldInt8(34, +hasY, +false);
}

static addY(builder:flatbuffers.Builder, y:number) {
  builder.addFieldFloat64(35, y, 0.0);
}

static addHasColumn(builder:flatbuffers.Builder, hasColumn:boolean) {
  builder.addFieldInt8(36, +hasColumn, +false);
}

static addColumn(builder:flatbuffers.Builder, column:number) {
  builder.addFieldFloat64(37, column, 0.0);
}

static addHasRow(builder:flatbuffers.Builder, hasRow:boolean) {
  builder.addFieldInt8(38, +hasRow, +false);
}

static addRow(builder:flatbuffers.Builder, row:number) {
  builder.addFieldFloat64(39, row, 0.0);
}

static endRole(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

/**
 * Shortest routes on a mesh with every door open and all ground at one cost, as hub labels over its wall corners.
 * Corner c has two exits: 2c leaves with its walls anticlockwise of the way ahead, and 2c + 1 with them clockwise.
 */
export class RouteIndex {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):RouteIndex {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * The wall edge that starts at each corner.
 */
cornerEdge(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

cornerEdgeLength():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

cornerEdgeArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * Each polygon's sightings. Where it has none, its corners must be found by sweeping the mesh.
 */
polygonSightingStart(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

polygonSightingStartLength():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

polygonSightingStartArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * Two numbers each: an exit that a route from the polygon can take, and the bearings from that corner in which the
 * route may start: the first times 65,536, plus how far clockwise they reach. With q = 1 - dx / (|dx| + |dy|), a
 * bearing is 16,384 q where dy >= 0 and 16,384 (4 - q) elsewhere, rounded down.
 */
sightings(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

sightingsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

sightingsArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * Each exit's labels.
 */
exitLabelStart(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

exitLabelStartLength():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

exitLabelStartArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * A corner that the exit leads to, how far away it is, and the exit by which the way there leaves the next corner.
 */
labelHub(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

labelHubLength():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

labelHubArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

labelDistance(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.readFloat32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

labelDistanceLength():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

labelDistanceArray():Float32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? new Float32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

labelNext(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

labelNextLength():number {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

labelNextArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

static startRouteIndex(builder:flatbuffers.Builder) {
  builder.startObject(7);
}

static addCornerEdge(builder:flatbuffers.Builder, cornerEdgeOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, cornerEdgeOffset, 0);
}

static addPolygonSightingStart(builder:flatbuffers.Builder, polygonSightingStartOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, polygonSightingStartOffset, 0);
}

static addSightings(builder:flatbuffers.Builder, sightingsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, sightingsOffset, 0);
}

static addExitLabelStart(builder:flatbuffers.Builder, exitLabelStartOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, exitLabelStartOffset, 0);
}

static addLabelHub(builder:flatbuffers.Builder, labelHubOffset:flatbuffers.Offset) {
  builder.addFieldOffset(4, labelHubOffset, 0);
}

static addLabelDistance(builder:flatbuffers.Builder, labelDistanceOffset:flatbuffers.Offset) {
  builder.addFieldOffset(5, labelDistanceOffset, 0);
}

static addLabelNext(builder:flatbuffers.Builder, labelNextOffset:flatbuffers.Offset) {
  builder.addFieldOffset(6, labelNextOffset, 0);
}

static endRouteIndex(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

export class Scene {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Scene {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

id():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * The edge is a wall.
 */
bounds(obj?:Box):Box|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? (obj || new Box()).__init(this.bb_pos + offset, this.bb) : null;
}

tileSize(obj?:Size):Size|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? (obj || new Size()).__init(this.bb_pos + offset, this.bb) : null;
}

background():string {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * Ground gets its area type from, weakest first: this, tiles (upper layers win), painted cells, Area objects.
 */
defaultArea():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

/**
 * Area type ids, on the scene's own grid.
 */
paintedAreas(index: number, obj?:CellChunk):CellChunk|null {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? (obj || new CellChunk()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

paintedAreasLength():number {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * Bottom first.
 */
layers(index: number, obj?:Layer):Layer|null {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? (obj || new Layer()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

layersLength():number {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

properties(index: number, obj?:Property):Property|null {
  const offset = this.bb.__offset(this.bb_pos, 20);
  return offset ? (obj || new Property()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

propertiesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 20);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * One for each surface and radius that an agent type uses.
 */
meshes(index: number, obj?:Mesh):Mesh|null {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? (obj || new Mesh()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

meshesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

links(index: number, obj?:Link):Link|null {
  const offset = this.bb.__offset(this.bb_pos, 24);
  return offset ? (obj || new Link()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

linksLength():number {
  const offset = this.bb.__offset(this.bb_pos, 24);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

landmarks(index: number, obj?:Landmarks):Landmarks|null {
  const offset = this.bb.__offset(this.bb_pos, 26);
  return offset ? (obj || new Landmarks()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

landmarksLength():number {
  const offset = this.bb.__offset(this.bb_pos, 26);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

worldPosition(obj?:WorldPosition):WorldPosition|null {
  const offset = this.bb.__offset(this.bb_pos, 28);
  return offset ? (obj || new WorldPosition()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

/**
 * The ids of the scenes that bodies may walk into, across the edge that this one shares with each in their world.
 */
joins(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 30);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

joinsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 30);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

joinsArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 30);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

static startScene(builder:flatbuffers.Builder) {
  builder.startObject(14);
}

static addId(builder:flatbuffers.Builder, id:number) {
  builder.addFieldInt32(0, id, 0);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, nameOffset, 0);
}

static addBounds(builder:flatbuffers.Builder, boundsOffset:flatbuffers.Offset) {
  builder.addFieldStruct(2, boundsOffset, 0);
}

static addTileSize(builder:flatbuffers.Builder, tileSizeOffset:flatbuffers.Offset) {
  builder.addFieldStruct(3, tileSizeOffset, 0);
}

static addBackground(builder:flatbuffers.Builder, backgroundOffset:flatbuffers.Offset) {
  builder.addFieldOffset(4, backgroundOffset, 0);
}

static addDefaultArea(builder:flatbuffers.Builder, defaultArea:number) {
  builder.addFieldInt32(5, defaultArea, 0);
}

static addPaintedAreas(builder:flatbuffers.Builder, paintedAreasOffset:flatbuffers.Offset) {
  builder.addFieldOffset(6, paintedAreasOffset, 0);
}

static addLayers(builder:flatbuffers.Builder, layersOffset:flatbuffers.Offset) {
  builder.addFieldOffset(7, layersOffset, 0);
}

static addProperties(builder:flatbuffers.Builder, propertiesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(8, propertiesOffset, 0);
}

static addMeshes(builder:flatbuffers.Builder, meshesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(9, meshesOffset, 0);
}

static addLinks(builder:flatbuffers.Builder, linksOffset:flatbuffers.Offset) {
  builder.addFieldOffset(10, linksOffset, 0);
}

static addLandmarks(builder:flatbuffers.Builder, landmarksOffset:flatbuffers.Offset) {
  builder.addFieldOffset(11, landmarksOffset, 0);
}

static addWorldPosition(builder:flatbuffers.Builder, worldPositionOffset:flatbuffers.Offset) {
  builder.addFieldOffset(12, worldPositionOffset, 0);
}

static addJoins(builder:flatbuffers.Builder, joinsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(13, joinsOffset, 0);
}

static endScene(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  builder.requiredField(offset, 8) // bounds
  builder.requiredField(offset, 10) // tile_size
  return offset;
}

}

export enum ShapeKind {
  Point = 0,
  Rectangle = 1,
  Ellipse = 2,
  Capsule = 3,
  Polygon = 4,
  Polyline = 5,
  Text = 6,
  Prop = 7
}

/**
 * Geometry relative to its object's position. A shape with a size has its top left there, except for a Prop.
 */
export class Shape {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Shape {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

kind():ShapeKind {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint8(this.bb_pos + offset) : ShapeKind.Point;
}

/**
 * For Rectangle, Ellipse, Capsule, Text and Prop.
 */
width():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

height():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * For Polygon and Polyline: x and y of each point in turn. Polygons fill by the non-zero rule.
 */
points(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.readFloat64(this.bb.__vector(this.bb_pos + offset) + index * 8) : 0;
}

pointsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

pointsArray():Float64Array|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? new Float64Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * For Text.
 */
text():string {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * For Prop: a placed tile, stretched to the size. It brings its collision shapes along.
 */
tile():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

/**
 * For Prop: where the object's position lies in the picture, as shares of its size. 0, 1 is the bottom left.
 */
anchor(obj?:Point):Point|null {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? (obj || new Point()).__init(this.bb_pos + offset, this.bb) : null;
}

static startShape(builder:flatbuffers.Builder) {
  builder.startObject(7);
}

static addKind(builder:flatbuffers.Builder, kind:ShapeKind) {
  builder.addFieldInt8(0, kind, ShapeKind.Point);
}

static addWidth(builder:flatbuffers.Builder, width:number) {
  builder.addFieldFloat64(1, width, 0.0);
}

static addHeight(builder:flatbuffers.Builder, height:number) {
  builder.addFieldFloat64(2, height, 0.0);
}

static addPoints(builder:flatbuffers.Builder, pointsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, pointsOffset, 0);
}

static addText(builder:flatbuffers.Builder, textOffset:flatbuffers.Offset) {
  builder.addFieldOffset(4, textOffset, 0);
}

static addTile(builder:flatbuffers.Builder, tile:number) {
  builder.addFieldInt32(5, tile, 0);
}

static addAnchor(builder:flatbuffers.Builder, anchorOffset:flatbuffers.Offset) {
  builder.addFieldStruct(6, anchorOffset, 0);
}

static endShape(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

/**
 * An action or a condition that the game provides.
 */
export class Signature {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Signature {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

label():string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

description():string {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

parameters(index: number, obj?:Parameter):Parameter|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? (obj || new Parameter()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

parametersLength():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

static startSignature(builder:flatbuffers.Builder) {
  builder.startObject(4);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, nameOffset, 0);
}

static addLabel(builder:flatbuffers.Builder, labelOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, labelOffset, 0);
}

static addDescription(builder:flatbuffers.Builder, descriptionOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, descriptionOffset, 0);
}

static addParameters(builder:flatbuffers.Builder, parametersOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, parametersOffset, 0);
}

static endSignature(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

static createSignature(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset, labelOffset:flatbuffers.Offset, descriptionOffset:flatbuffers.Offset, parametersOffset:flatbuffers.Offset):flatbuffers.Offset {
  Signature.startSignature(builder);
  Signature.addName(builder, nameOffset);
  Signature.addLabel(builder, labelOffset);
  Signature.addDescription(builder, descriptionOffset);
  Signature.addParameters(builder, parametersOffset);
  return Signature.endSignature(builder);
}
}

export class Size {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Size {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

width():number {
  return this.bb.readFloat64(this.bb_pos);
}

height():number {
  return this.bb.readFloat64(this.bb_pos + 8);
}

static createSize(builder:flatbuffers.Builder, width: number, height: number):flatbuffers.Offset {
  builder.prep(8, 16);
  builder.writeFloat64(height);
  builder.writeFloat64(width);
  return builder.offset();
}

}

export class SpriteSheet {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):SpriteSheet {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

image(obj?:ImageRef):ImageRef|null {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? (obj || new ImageRef()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

frameSize(obj?:Size):Size|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? (obj || new Size()).__init(this.bb_pos + offset, this.bb) : null;
}

margin():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

spacing():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * The pixel of a frame that lies at the body's position.
 */
pivot(obj?:Point):Point|null {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? (obj || new Point()).__init(this.bb_pos + offset, this.bb) : null;
}

/**
 * Units for each pixel.
 */
scale():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 1.0;
}

turning():Turning {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? this.bb.readUint8(this.bb_pos + offset) : Turning.Mirror;
}

clips(index: number, obj?:Clip):Clip|null {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? (obj || new Clip()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

clipsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

static startSpriteSheet(builder:flatbuffers.Builder) {
  builder.startObject(8);
}

static addImage(builder:flatbuffers.Builder, imageOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, imageOffset, 0);
}

static addFrameSize(builder:flatbuffers.Builder, frameSizeOffset:flatbuffers.Offset) {
  builder.addFieldStruct(1, frameSizeOffset, 0);
}

static addMargin(builder:flatbuffers.Builder, margin:number) {
  builder.addFieldFloat64(2, margin, 0.0);
}

static addSpacing(builder:flatbuffers.Builder, spacing:number) {
  builder.addFieldFloat64(3, spacing, 0.0);
}

static addPivot(builder:flatbuffers.Builder, pivotOffset:flatbuffers.Offset) {
  builder.addFieldStruct(4, pivotOffset, 0);
}

static addScale(builder:flatbuffers.Builder, scale:number) {
  builder.addFieldFloat64(5, scale, 1.0);
}

static addTurning(builder:flatbuffers.Builder, turning:Turning) {
  builder.addFieldInt8(6, turning, Turning.Mirror);
}

static addClips(builder:flatbuffers.Builder, clipsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(7, clipsOffset, 0);
}

static endSpriteSheet(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  builder.requiredField(offset, 4) // image
  builder.requiredField(offset, 6) // frame_size
  builder.requiredField(offset, 12) // pivot
  return offset;
}

}

export class State {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):State {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

animation():string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

enter(index: number, obj?:Call):Call|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? (obj || new Call()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

enterLength():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

update(index: number, obj?:Call):Call|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? (obj || new Call()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

updateLength():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

exit(index: number, obj?:Call):Call|null {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? (obj || new Call()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

exitLength():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * Its place in the graph editor.
 */
position(obj?:Point):Point|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? (obj || new Point()).__init(this.bb_pos + offset, this.bb) : null;
}

static startState(builder:flatbuffers.Builder) {
  builder.startObject(6);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, nameOffset, 0);
}

static addAnimation(builder:flatbuffers.Builder, animationOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, animationOffset, 0);
}

static addEnter(builder:flatbuffers.Builder, enterOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, enterOffset, 0);
}

static addUpdate(builder:flatbuffers.Builder, updateOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, updateOffset, 0);
}

static addExit(builder:flatbuffers.Builder, exitOffset:flatbuffers.Offset) {
  builder.addFieldOffset(4, exitOffset, 0);
}

static addPosition(builder:flatbuffers.Builder, positionOffset:flatbuffers.Offset) {
  builder.addFieldStruct(5, positionOffset, 0);
}

static endState(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  builder.requiredField(offset, 14) // position
  return offset;
}

}

/**
 * A set of area types, baked apart from the others. Ground outside the set is a wall on it.
 */
export class Surface {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Surface {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * From 1.
 */
id():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

areas(index: number):number|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.readUint32(this.bb.__vector(this.bb_pos + offset) + index * 4) : 0;
}

areasLength():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

areasArray():Uint32Array|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? new Uint32Array(this.bb.bytes().buffer, this.bb.bytes().byteOffset + this.bb.__vector(this.bb_pos + offset), this.bb.__vector_len(this.bb_pos + offset)) : null;
}

/**
 * Passes over solids and doors, as air does.
 */
overSolids():boolean {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

static startSurface(builder:flatbuffers.Builder) {
  builder.startObject(4);
}

static addId(builder:flatbuffers.Builder, id:number) {
  builder.addFieldInt32(0, id, 0);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, nameOffset, 0);
}

static addAreas(builder:flatbuffers.Builder, areasOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, areasOffset, 0);
}

static addOverSolids(builder:flatbuffers.Builder, overSolids:boolean) {
  builder.addFieldInt8(3, +overSolids, +false);
}

static endSurface(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

/**
 * What is known of one tile beyond its picture.
 */
export class TileInfo {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):TileInfo {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

id():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

className():string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

/**
 * Blocks its whole cell, unless it has collision shapes.
 */
solid():boolean {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

/**
 * In pixels from the picture's top left. Those with the role Collider block.
 */
shapes(index: number, obj?:MapObject):MapObject|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? (obj || new MapObject()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

shapesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * An area type, or 0.
 */
area():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

animation(index: number, obj?:Frame):Frame|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? (obj || new Frame()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

animationLength():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * In a collection: the tile's own image, and the part of it to use if not the whole.
 */
image(obj?:ImageRef):ImageRef|null {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? (obj || new ImageRef()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

imagePosition(obj?:Point):Point|null {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? (obj || new Point()).__init(this.bb_pos + offset, this.bb) : null;
}

imageSize(obj?:Size):Size|null {
  const offset = this.bb.__offset(this.bb_pos, 20);
  return offset ? (obj || new Size()).__init(this.bb_pos + offset, this.bb) : null;
}

properties(index: number, obj?:Property):Property|null {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? (obj || new Property()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

propertiesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

/**
 * Pixels from the picture's top down to the line where it stands, or -1. With -1, a prop or a tile taller than
 * its cell stands on its bottom edge, and any other tile lies flat.
 */
foot():number {
  const offset = this.bb.__offset(this.bb_pos, 24);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : -1.0;
}

static startTileInfo(builder:flatbuffers.Builder) {
  builder.startObject(11);
}

static addId(builder:flatbuffers.Builder, id:number) {
  builder.addFieldInt32(0, id, 0);
}

static addClassName(builder:flatbuffers.Builder, classNameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, classNameOffset, 0);
}

static addSolid(builder:flatbuffers.Builder, solid:boolean) {
  builder.addFieldInt8(2, +solid, +false);
}

static addShapes(builder:flatbuffers.Builder, shapesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, shapesOffset, 0);
}

static addArea(builder:flatbuffers.Builder, area:number) {
  builder.addFieldInt32(4, area, 0);
}

static addAnimation(builder:flatbuffers.Builder, animationOffset:flatbuffers.Offset) {
  builder.addFieldOffset(5, animationOffset, 0);
}

static addImage(builder:flatbuffers.Builder, imageOffset:flatbuffers.Offset) {
  builder.addFieldOffset(6, imageOffset, 0);
}

static addImagePosition(builder:flatbuffers.Builder, imagePositionOffset:flatbuffers.Offset) {
  builder.addFieldStruct(7, imagePositionOffset, 0);
}

static addImageSize(builder:flatbuffers.Builder, imageSizeOffset:flatbuffers.Offset) {
  builder.addFieldStruct(8, imageSizeOffset, 0);
}

static addProperties(builder:flatbuffers.Builder, propertiesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(9, propertiesOffset, 0);
}

static addFoot(builder:flatbuffers.Builder, foot:number) {
  builder.addFieldFloat64(10, foot, -1.0);
}

static endTileInfo(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

export class Tileset {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Tileset {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * From 1 to 255.
 */
id():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

tileSize(obj?:Size):Size|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? (obj || new Size()).__init(this.bb_pos + offset, this.bb) : null;
}

/**
 * The sheet. Absent for a collection, whose tiles each have an image.
 */
image(obj?:ImageRef):ImageRef|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? (obj || new ImageRef()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

margin():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

spacing():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * Shifts every picture, and its collision shapes.
 */
drawOffset(obj?:Point):Point|null {
  const offset = this.bb.__offset(this.bb_pos, 16);
  return offset ? (obj || new Point()).__init(this.bb_pos + offset, this.bb) : null;
}

fit():Fit {
  const offset = this.bb.__offset(this.bb_pos, 18);
  return offset ? this.bb.readUint8(this.bb_pos + offset) : Fit.None;
}

/**
 * By rising id. A sheet lists only the tiles that have something to say.
 */
tiles(index: number, obj?:TileInfo):TileInfo|null {
  const offset = this.bb.__offset(this.bb_pos, 20);
  return offset ? (obj || new TileInfo()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

tilesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 20);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

properties(index: number, obj?:Property):Property|null {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? (obj || new Property()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

propertiesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 22);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

static startTileset(builder:flatbuffers.Builder) {
  builder.startObject(10);
}

static addId(builder:flatbuffers.Builder, id:number) {
  builder.addFieldInt32(0, id, 0);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, nameOffset, 0);
}

static addTileSize(builder:flatbuffers.Builder, tileSizeOffset:flatbuffers.Offset) {
  builder.addFieldStruct(2, tileSizeOffset, 0);
}

static addImage(builder:flatbuffers.Builder, imageOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, imageOffset, 0);
}

static addMargin(builder:flatbuffers.Builder, margin:number) {
  builder.addFieldFloat64(4, margin, 0.0);
}

static addSpacing(builder:flatbuffers.Builder, spacing:number) {
  builder.addFieldFloat64(5, spacing, 0.0);
}

static addDrawOffset(builder:flatbuffers.Builder, drawOffsetOffset:flatbuffers.Offset) {
  builder.addFieldStruct(6, drawOffsetOffset, 0);
}

static addFit(builder:flatbuffers.Builder, fit:Fit) {
  builder.addFieldInt8(7, fit, Fit.None);
}

static addTiles(builder:flatbuffers.Builder, tilesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(8, tilesOffset, 0);
}

static addProperties(builder:flatbuffers.Builder, propertiesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(9, propertiesOffset, 0);
}

static endTileset(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  builder.requiredField(offset, 8) // tile_size
  builder.requiredField(offset, 16) // draw_offset
  return offset;
}

}

export class Transition {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Transition {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * Empty is every state but `to_state`.
 */
fromState():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

toState():string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

conditions(index: number, obj?:Call):Call|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? (obj || new Call()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

conditionsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

actions(index: number, obj?:Call):Call|null {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? (obj || new Call()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

actionsLength():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

static startTransition(builder:flatbuffers.Builder) {
  builder.startObject(4);
}

static addFromState(builder:flatbuffers.Builder, fromStateOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, fromStateOffset, 0);
}

static addToState(builder:flatbuffers.Builder, toStateOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, toStateOffset, 0);
}

static addConditions(builder:flatbuffers.Builder, conditionsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, conditionsOffset, 0);
}

static addActions(builder:flatbuffers.Builder, actionsOffset:flatbuffers.Offset) {
  builder.addFieldOffset(3, actionsOffset, 0);
}

static endTransition(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

static createTransition(builder:flatbuffers.Builder, fromStateOffset:flatbuffers.Offset, toStateOffset:flatbuffers.Offset, conditionsOffset:flatbuffers.Offset, actionsOffset:flatbuffers.Offset):flatbuffers.Offset {
  Transition.startTransition(builder);
  Transition.addFromState(builder, fromStateOffset);
  Transition.addToState(builder, toStateOffset);
  Transition.addConditions(builder, conditionsOffset);
  Transition.addActions(builder, actionsOffset);
  return Transition.endTransition(builder);
}
}

/**
 * How a clip serves the directions that it lacks.
 */
export enum Turning {
  Mirror = 0,
  Rotate = 1,
  None = 2
}

export class TypeField {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):TypeField {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * Unique in its type.
 */
id():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

type():FieldType {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.readUint8(this.bb_pos + offset) : FieldType.Flag;
}

isList():boolean {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

/**
 * For Enum.
 */
enumId():number {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

defaultValue(obj?:FieldValue):FieldValue|null {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? (obj || new FieldValue()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

static startTypeField(builder:flatbuffers.Builder) {
  builder.startObject(6);
}

static addId(builder:flatbuffers.Builder, id:number) {
  builder.addFieldInt32(0, id, 0);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, nameOffset, 0);
}

static addType(builder:flatbuffers.Builder, type:FieldType) {
  builder.addFieldInt8(2, type, FieldType.Flag);
}

static addIsList(builder:flatbuffers.Builder, isList:boolean) {
  builder.addFieldInt8(3, +isList, +false);
}

static addEnumId(builder:flatbuffers.Builder, enumId:number) {
  builder.addFieldInt32(4, enumId, 0);
}

static addDefaultValue(builder:flatbuffers.Builder, defaultValueOffset:flatbuffers.Offset) {
  builder.addFieldOffset(5, defaultValueOffset, 0);
}

static endTypeField(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  builder.requiredField(offset, 14) // default_value
  return offset;
}

}

export class Unit {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):Unit {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

name():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

values(index: number, obj?:ValueDefinition):ValueDefinition|null {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? (obj || new ValueDefinition()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

valuesLength():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

orders(index: number, obj?:OrderType):OrderType|null {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? (obj || new OrderType()).__init(this.bb.__indirect(this.bb.__vector(this.bb_pos + offset) + index * 4), this.bb) : null;
}

ordersLength():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.__vector_len(this.bb_pos + offset) : 0;
}

static startUnit(builder:flatbuffers.Builder) {
  builder.startObject(3);
}

static addName(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, nameOffset, 0);
}

static addValues(builder:flatbuffers.Builder, valuesOffset:flatbuffers.Offset) {
  builder.addFieldOffset(1, valuesOffset, 0);
}

static addOrders(builder:flatbuffers.Builder, ordersOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, ordersOffset, 0);
}

static endUnit(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

static createUnit(builder:flatbuffers.Builder, nameOffset:flatbuffers.Offset, valuesOffset:flatbuffers.Offset, ordersOffset:flatbuffers.Offset):flatbuffers.Offset {
  Unit.startUnit(builder);
  Unit.addName(builder, nameOffset);
  Unit.addValues(builder, valuesOffset);
  Unit.addOrders(builder, ordersOffset);
  return Unit.endUnit(builder);
}
}

export class ValueDefinition {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):ValueDefinition {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * The value's name, and what it starts as.
 */
initial(obj?:Property):Property|null {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? (obj || new Property()).__init(this.bb.__indirect(this.bb_pos + offset), this.bb) : null;
}

/**
 * Lost each second.
 */
drain():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * Its bounds, where it has them.
 */
hasLeast():boolean {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

least():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

hasMost():boolean {
  const offset = this.bb.__offset(this.bb_pos, 12);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

most():number {
  const offset = this.bb.__offset(this.bb_pos, 14);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

static startValueDefinition(builder:flatbuffers.Builder) {
  builder.startObject(6);
}

static addInitial(builder:flatbuffers.Builder, initialOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, initialOffset, 0);
}

static addDrain(builder:flatbuffers.Builder, drain:number) {
  builder.addFieldFloat64(1, drain, 0.0);
}

static addHasLeast(builder:flatbuffers.Builder, hasLeast:boolean) {
  builder.addFieldInt8(2, +hasLeast, +false);
}

static addLeast(builder:flatbuffers.Builder, least:number) {
  builder.addFieldFloat64(3, least, 0.0);
}

static addHasMost(builder:flatbuffers.Builder, hasMost:boolean) {
  builder.addFieldInt8(4, +hasMost, +false);
}

static addMost(builder:flatbuffers.Builder, most:number) {
  builder.addFieldFloat64(5, most, 0.0);
}

static endValueDefinition(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  builder.requiredField(offset, 4) // initial
  return offset;
}

static createValueDefinition(builder:flatbuffers.Builder, initialOffset:flatbuffers.Offset, drain:number, hasLeast:boolean, least:number, hasMost:boolean, most:number):flatbuffers.Offset {
  ValueDefinition.startValueDefinition(builder);
  ValueDefinition.addInitial(builder, initialOffset);
  ValueDefinition.addDrain(builder, drain);
  ValueDefinition.addHasLeast(builder, hasLeast);
  ValueDefinition.addLeast(builder, least);
  ValueDefinition.addHasMost(builder, hasMost);
  ValueDefinition.addMost(builder, most);
  return ValueDefinition.endValueDefinition(builder);
}
}

export enum ValueKind {
  Empty = 0,
  Flag = 1,
  Number = 2,
  Text = 3,
  EnumValue = 4,
  Point = 5,
  Object_ = 6,
  List = 7
}

/**
 * A road from the waypoint that lists it.
 */
export class WaypointEdge {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):WaypointEdge {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * The object id of a waypoint in the same scene.
 */
to():number {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? this.bb.readUint32(this.bb_pos + offset) : 0;
}

oneWay():boolean {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? !!this.bb.readInt8(this.bb_pos + offset) : false;
}

/**
 * The key or ability needed, if any.
 */
key():string {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

static startWaypointEdge(builder:flatbuffers.Builder) {
  builder.startObject(3);
}

static addTo(builder:flatbuffers.Builder, to:number) {
  builder.addFieldInt32(0, to, 0);
}

static addOneWay(builder:flatbuffers.Builder, oneWay:boolean) {
  builder.addFieldInt8(1, +oneWay, +false);
}

static addKey(builder:flatbuffers.Builder, keyOffset:flatbuffers.Offset) {
  builder.addFieldOffset(2, keyOffset, 0);
}

static endWaypointEdge(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}

/**
 * Where a scene's point 0, 0 lies in a world, in map units.
 */
export class WorldPosition {
  declare bb: flatbuffers.ByteBuffer;
  bb_pos = 0;
  __init(i:number, bb:flatbuffers.ByteBuffer):WorldPosition {
  this.bb_pos = i;
  this.bb = bb;
  return this;
}

/**
 * The world's name. Each world has coordinates of its own.
 */
world():string {
  const offset = this.bb.__offset(this.bb_pos, 4);
  return offset ? String(this.bb.__string(this.bb_pos + offset)) : '';
}

x():number {
  const offset = this.bb.__offset(this.bb_pos, 6);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

y():number {
  const offset = this.bb.__offset(this.bb_pos, 8);
  return offset ? this.bb.readFloat64(this.bb_pos + offset) : 0.0;
}

/**
 * Scenes at different depths lie over each other and never touch.
 */
depth():number {
  const offset = this.bb.__offset(this.bb_pos, 10);
  return offset ? this.bb.readInt32(this.bb_pos + offset) : 0;
}

static startWorldPosition(builder:flatbuffers.Builder) {
  builder.startObject(4);
}

static addWorld(builder:flatbuffers.Builder, worldOffset:flatbuffers.Offset) {
  builder.addFieldOffset(0, worldOffset, 0);
}

static addX(builder:flatbuffers.Builder, x:number) {
  builder.addFieldFloat64(1, x, 0.0);
}

static addY(builder:flatbuffers.Builder, y:number) {
  builder.addFieldFloat64(2, y, 0.0);
}

static addDepth(builder:flatbuffers.Builder, depth:number) {
  builder.addFieldInt32(3, depth, 0);
}

static endWorldPosition(builder:flatbuffers.Builder):flatbuffers.Offset {
  const offset = builder.endObject();
  return offset;
}

}
