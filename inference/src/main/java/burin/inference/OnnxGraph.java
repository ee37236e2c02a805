package burin.inference;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import onnx.Onnx;
import onnx.Onnx.AttributeProto;
import onnx.Onnx.AttributeProto.AttributeType;
import onnx.Onnx.NodeProto;
import onnx.Onnx.TensorProto;
import onnx.Onnx.TensorShapeProto;
import org.nd4j.shade.protobuf.ByteString;

/** Writes a model in the Open Neural Network Exchange format. */
final class OnnxGraph {
    private static final int IR_VERSION = 7;
    private static final int OPERATOR_SET = 13;
    private static final String INPUT = "crops";

    private final Onnx.GraphProto.Builder graph = Onnx.GraphProto.newBuilder().setName("burin");
    private final float[] weights;
    private String signal = INPUT;

    private OnnxGraph(Model model, float[] weights, int layers) {
        this.weights = weights;
        var architecture = model.blueprint().architecture();
        graph.addInput(tensor(INPUT, architecture.channels(), architecture.side(), architecture.side()));
        model.blueprint().layers().subList(0, layers).forEach(this::add);
    }

    /** From the network's input to the calibrated probabilities, with the card as metadata. */
    static byte[] whole(Model model) {
        var weights = model.weights();
        var output = model.blueprint().output();
        for (int index = output.start(); index < output.end(); index++) {
            weights[index] /= (float) model.card().temperature();
        }
        var onnx = new OnnxGraph(model, weights, model.blueprint().layers().size());
        if (output.outputs() == 1) {
            // A softmax over zero and the logit is its sigmoid, so all networks can end alike.
            onnx.node("Gemm", integer("transB", 1))
                    .addInput(onnx.constant(new float[] {0, 1}, 2, 1))
                    .addInput(onnx.constant(new float[2], 2));
        }
        onnx.node("Softmax", integer("axis", 1));
        return onnx.endingIn("probabilities", model.card().labels().size())
                .addMetadataProps(
                        Onnx.StringStringEntryProto.newBuilder().setKey("card").setValue(model.cardJson()))
                .build()
                .toByteArray();
    }

    /** From the network's input to the maps of its last convolution. */
    static byte[] convolutions(Model model) {
        var places = model.blueprint().convolutions();
        int last = places.get(places.size() - 1);
        var layer = model.blueprint().layers().get(last);
        return new OnnxGraph(model, model.weights(), last + 1)
                .endingIn("maps", layer.outputs(), layer.side(), layer.side())
                .build()
                .toByteArray();
    }

    private void add(Blueprint.Placed layer) {
        var operation = layer.operation();
        if (operation instanceof Operation.Convolution convolution) {
            int kernel = convolution.kernel();
            node(
                            "Conv",
                            repeated("kernel_shape", kernel, 2),
                            repeated("strides", convolution.stride(), 2),
                            repeated("pads", convolution.padding(), 4))
                    .addInput(constant(layer.weights(weights), layer.outputs(), layer.inputs(), kernel, kernel))
                    .addInput(constant(layer.biases(weights), layer.outputs()));
            node("Relu");
        } else if (operation instanceof Operation.Pooling) {
            node("MaxPool", repeated("kernel_shape", 2, 2), repeated("strides", 2, 2));
        } else if (operation instanceof Operation.GlobalPooling) {
            node("GlobalMaxPool");
        } else if (!(operation instanceof Operation.Dropout)) {
            node("Flatten", integer("axis", 1));
            node("Gemm", integer("transB", 1))
                    .addInput(constant(layer.weights(weights), layer.outputs(), layer.inputs()))
                    .addInput(constant(layer.biases(weights), layer.outputs()));
            if (operation instanceof Operation.Dense) {
                node("Relu");
            }
        }
    }

    private NodeProto.Builder node(String type, AttributeProto... attributes) {
        var name = type + graph.getNodeCount();
        var node = graph.addNodeBuilder()
                .setOpType(type)
                .setName(name)
                .addInput(signal)
                .addOutput(name)
                .addAllAttribute(List.of(attributes));
        signal = name;
        return node;
    }

    private String constant(float[] values, long... shape) {
        var bytes = ByteBuffer.allocate(values.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        var name = "constant" + graph.getInitializerCount();
        graph.addInitializerBuilder()
                .setName(name)
                .setDataType(TensorProto.DataType.FLOAT_VALUE)
                .addAllDims(LongStream.of(shape).boxed().toList())
                .setRawData(ByteString.copyFrom(bytes));
        return name;
    }

    private Onnx.ModelProto.Builder endingIn(String output, long... shape) {
        graph.getNodeBuilder(graph.getNodeCount() - 1).setOutput(0, output);
        return Onnx.ModelProto.newBuilder()
                .setIrVersion(IR_VERSION)
                .setProducerName("Burin")
                .addOpsetImport(Onnx.OperatorSetIdProto.newBuilder().setVersion(OPERATOR_SET))
                .setGraph(graph.addOutput(tensor(output, shape)));
    }

    /** Any number of rows of this shape. */
    private static Onnx.ValueInfoProto tensor(String name, long... shape) {
        var dimensions = TensorShapeProto.newBuilder();
        dimensions.addDimBuilder().setDimParam("N");
        LongStream.of(shape).forEach(size -> dimensions.addDimBuilder().setDimValue(size));
        var info = Onnx.ValueInfoProto.newBuilder().setName(name);
        info.getTypeBuilder()
                .getTensorTypeBuilder()
                .setElemType(TensorProto.DataType.FLOAT_VALUE)
                .setShape(dimensions);
        return info.build();
    }

    private static AttributeProto integer(String name, long value) {
        return AttributeProto.newBuilder()
                .setName(name)
                .setType(AttributeType.INT)
                .setI(value)
                .build();
    }

    private static AttributeProto repeated(String name, long value, int times) {
        return AttributeProto.newBuilder()
                .setName(name)
                .setType(AttributeType.INTS)
                .addAllInts(Collections.nCopies(times, value))
                .build();
    }
}
