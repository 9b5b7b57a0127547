#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "pdlvm/engine/builtins/arrays.h"
#include "pdlvm/engine/builtins/tensor_attributes.h"

namespace pdlvm::builtins {

/// Reading and rearranging the elements of dense constants.
template <Host H>
class TensorFunctions {
  using Arrays = ArrayFunctions<H>;
  using Attribute = H::Attribute;
  using Type = H::Type;
  using Tensor = Tensors<H>::Tensor;
  using Integers = std::vector<int64_t>;

  /// Unlike `Tensors::read`, this takes no number.
  static std::optional<Tensor> readShaped(Call<H> call, Attribute attribute) {
    return H::isNumber(attribute) ? std::nullopt : Tensors<H>::read(call, attribute);
  }

  static Shape shapeOf(const Tensor& tensor) { return H::shapeOf(tensor.type).value_or(Shape()); }

  /// Nothing unless it has one for each dimension of `tensor`.
  static std::optional<Integers> readEach(Call<H> call, Attribute array,
                                          const std::optional<Tensor>& tensor) {
    if (!tensor || Arrays::sizeOf(array) != shapeOf(*tensor).size()) return std::nullopt;
    return Arrays::readIntegers(call, array);
  }

  /// A null `type` stands for one like the tensor's, with the shape of the view.
  static Attribute makeView(Call<H> call, const Tensor& tensor, const View& view, Type type = {}) {
    const TypeKind kind = H::kindOf(tensor.type);
    if (!type && !isValidShape(kind, view.shape)) return {};
    if (!type) type = H::makeShapedType(call.context(), kind, view.shape, tensor.elementType());
    if (tensor.isSplat()) return Tensors<H>::make(call, type, tensor.elements.data);
    if (!Tensors<H>::canMake(countElements(view.shape).value_or(0), tensor.elements.type))
      return {};
    return Tensors<H>::make(
        call, type, copyView(tensor.elements.data, storageSize(tensor.elements.type), view));
  }

  static bool isDense(Call<H> call, Attribute attribute) {
    return H::denseData(attribute, call.arena()).has_value();
  }

  static Attribute elementAt(Call<H> call, Attribute dense, Attribute indices) {
    const std::optional<Tensor> tensor = readShaped(call, dense);
    if (!tensor || Arrays::sizeOf(indices) != shapeOf(*tensor).size()) return {};
    size_t place = 0;
    size_t dimension = 0;
    for (const int64_t size : shapeOf(*tensor)) {
      const auto index = Numbers<H>::readIndex(Arrays::elementOf(call, indices, dimension++), size);
      if (!index) return {};
      place = (place * size) + *index;
    }
    return load(call, *tensor, place);
  }

  static Attribute load(Call<H> call, const Tensor& tensor, size_t place) {
    const size_t size = storageSize(tensor.elements.type);
    return H::loadElement(call.context(), tensor.elementType(),
                          tensor.elements.data.subspan(tensor.isSplat() ? 0 : place * size, size));
  }

  static Attribute toArray(Call<H> call, Attribute dense) {
    const std::optional<Tensor> tensor = readShaped(call, dense);
    if (!tensor) return {};
    const auto count = static_cast<size_t>(countElements(shapeOf(*tensor)).value_or(0));
    if (count > kMaxListSize) return {};
    std::vector<Attribute> elements;
    elements.reserve(count);
    for (size_t i = 0; i < count; ++i) elements.push_back(load(call, *tensor, i));
    return Arrays::make(call, elements);
  }

  static Attribute toDense(Call<H> call, Attribute array, Type type) {
    const std::optional<Shape> shape = Tensors<H>::staticShape(type);
    const std::optional<size_t> count = Arrays::sizeOf(array);
    if (!shape || !count || countElements(*shape) != static_cast<int64_t>(*count)) return {};
    const Type element = H::elementTypeOf(type);
    const std::optional<NumberType> described = Numbers<H>::describe(element);
    if (!described || !Tensors<H>::canMake(*count, *described)) return {};
    const size_t size = storageSize(*described);
    Buffer data(*count * size);
    for (size_t i = 0; i < *count; ++i) {
      const Attribute number = Numbers<H>::inType(call, Arrays::elementOf(call, array, i), element,
                                                  Fit::kSignedOrUnsigned);
      if (!number) return {};
      H::storeElement(number, std::span(data).subspan(i * size, size));
    }
    return Tensors<H>::make(call, type, data);
  }

  static Attribute reshape(Call<H> call, Attribute dense, Type type) {
    const std::optional<Tensor> tensor = Tensors<H>::read(call, dense);
    const std::optional<Shape> shape = Tensors<H>::staticShape(type);
    if (!tensor || !shape || H::elementTypeOf(type) != tensor->elementType() ||
        (tensor->isShaped() && countElements(*shape) != countElements(shapeOf(*tensor))) ||
        !Tensors<H>::canMake(tensor->elements.size(), tensor->elements.type)) {
      return {};
    }
    return Tensors<H>::make(call, type, tensor->elements.data);
  }

  static Attribute transpose(Call<H> call, Attribute dense, Attribute permutation) {
    const std::optional<Tensor> tensor = readShaped(call, dense);
    const std::optional<Integers> order = readEach(call, permutation, tensor);
    if (!tensor || !order || !areDistinctIndices(*order, order->size())) return {};
    const Integers ownStrides = stridesOf(shapeOf(*tensor));
    Integers shape;
    Integers strides;
    for (const int64_t dimension : *order) {
      shape.push_back(shapeOf(*tensor)[dimension]);
      strides.push_back(ownStrides[dimension]);
    }
    return makeView(call, *tensor, {shape, 0, strides});
  }

  static Attribute slice(Call<H> call, Attribute dense, Attribute startList, Attribute limitList,
                         Attribute stepList) {
    const std::optional<Tensor> tensor = readShaped(call, dense);
    const std::optional<Integers> starts = readEach(call, startList, tensor);
    const std::optional<Integers> limits = readEach(call, limitList, tensor);
    const std::optional<Integers> steps = readEach(call, stepList, tensor);
    if (!tensor || !starts || !limits || !steps) return {};
    Integers shape;
    View view{{}, 0, stridesOf(shapeOf(*tensor))};
    for (size_t i = 0; i < starts->size(); ++i) {
      const int64_t start = (*starts)[i];
      const int64_t limit = (*limits)[i];
      const int64_t step = (*steps)[i];
      if (start < 0 || limit < start || limit > shapeOf(*tensor)[i] || step < 1) return {};
      shape.push_back(start == limit ? 0 : ((limit - start - 1) / step) + 1);
      // What is not used might overflow.
      if (shape.back() > 0 && !tensor->elements.data.empty())
        view.offset += start * view.strides[i];
      if (shape.back() > 1) view.strides[i] *= step;
    }
    view.shape = shape;
    return makeView(call, *tensor, view);
  }

  static Attribute broadcast(Call<H> call, Attribute dense, Type type, Attribute dimensions) {
    const std::optional<Tensor> tensor = readShaped(call, dense);
    const std::optional<Integers> places = readEach(call, dimensions, tensor);
    const std::optional<Shape> shape = Tensors<H>::staticShape(type);
    if (!tensor || !places || !shape || H::elementTypeOf(type) != tensor->elementType() ||
        !areDistinctIndices(*places, shape->size())) {
      return {};
    }
    const Integers ownStrides = stridesOf(shapeOf(*tensor));
    View view{*shape, 0, Integers(shape->size())};
    for (size_t i = 0; i < places->size(); ++i) {
      const int64_t size = shapeOf(*tensor)[i];
      if (size == 1) continue;
      if (size != (*shape)[(*places)[i]]) return {};
      view.strides[(*places)[i]] = ownStrides[i];
    }
    return makeView(call, *tensor, view, type);
  }

 public:
  static constexpr Builtin kAll[] = {
      constraint<isDense>("IsDense"), constraint<elementAt>("ElementAt"),
      constraint<toArray>("ToArray"), constraint<toDense>("ToDense"),
      constraint<reshape>("Reshape"), constraint<transpose>("Transpose"),
      constraint<slice>("Slice"),     constraint<broadcast>("Broadcast"),
  };
};

}  // namespace pdlvm::builtins
