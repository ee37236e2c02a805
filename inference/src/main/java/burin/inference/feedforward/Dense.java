package burin.inference.feedforward;

import java.util.Collection;
import java.util.Objects;
import org.deeplearning4j.nn.api.Layer;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.gradient.DefaultGradient;
import org.deeplearning4j.nn.gradient.Gradient;
import org.deeplearning4j.nn.workspace.ArrayType;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.deeplearning4j.optimize.api.TrainingListener;
import org.jspecify.annotations.Nullable;
import org.nd4j.common.primitives.Pair;
import org.nd4j.linalg.activations.IActivation;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/**
 * A dense layer that does half the work of Deeplearning4j's. That one repeats its forward product on the way back,
 * passes a gradient on to the network's input, and mixes row and column order, which ND4J handles value by value.
 */
final class Dense extends DenseLayer {
    private static final long serialVersionUID = 1L;

    Dense(int units, IActivation activation) {
        setNOut(units);
        setHasBias(true);
        setActivationFn(activation);
        setBiasInit(Double.NaN);
        setGainInit(Double.NaN);
    }

    @Override
    public Layer instantiate(
            NeuralNetConfiguration configuration,
            Collection<TrainingListener> listeners,
            int index,
            INDArray parameters,
            boolean initialise,
            DataType type) {
        var layer = new Running(configuration, type);
        layer.setIndex(index);
        layer.setParamsViewArray(parameters);
        layer.setParamTable(initializer().init(configuration, parameters, initialise));
        return layer;
    }

    private static final class Running extends org.deeplearning4j.nn.layers.feedforward.dense.DenseLayer {
        private static final long serialVersionUID = 1L;

        /** Before the activation. Like the layers' inputs, they live until the backward pass has ended. */
        private @Nullable INDArray sums;

        Running(NeuralNetConfiguration configuration, DataType type) {
            super(configuration, type);
        }

        @Override
        public INDArray activate(boolean training, LayerWorkspaceMgr workspaces) {
            var weights = getParam("W");
            var values = workspaces.createUninitialized(
                    ArrayType.ACTIVATIONS, dataType, new long[] {input.rows(), weights.columns()}, 'f');
            Nd4j.gemm(input, weights, values, false, false, 1, 0).addiRowVector(getParam("b"));
            sums = training ? workspaces.dup(ArrayType.ACTIVATIONS, values, 'f') : null;
            return layerConf().getActivationFn().getActivation(values, training);
        }

        @Override
        public Pair<Gradient, INDArray> backpropGradient(INDArray epsilon, LayerWorkspaceMgr workspaces) {
            var delta = layerConf()
                    .getActivationFn()
                    .backprop(Objects.requireNonNull(sums), epsilon)
                    .getFirst();
            var gradient = new DefaultGradient();
            gradient.gradientForVariable().putAll(gradientViews);
            Nd4j.gemm(input, delta, gradientViews.get("W"), true, false, 1, 0);
            delta.sum(gradientViews.get("b"), 0);
            var passedOn = workspaces.createUninitialized(ArrayType.ACTIVATION_GRAD, dataType, input.shape(), 'f');
            if (index > 0) {
                Nd4j.gemm(delta, getParam("W"), passedOn, false, true, 1, 0);
            }
            return new Pair<>(gradient, passedOn);
        }
    }
}
