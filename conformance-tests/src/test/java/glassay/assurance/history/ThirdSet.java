package glassay.assurance.history;

import java.util.List;

/** A third thirty bugs from the histories of real ports. */
final class ThirdSet {
    private ThirdSet() {}

    static List<PortFault> all() {
        return List.of(
                ShaderCacheFaults.combinerChangeKeepsOldShader(),
                ShaderCacheFaults.environmentModeWaitsForTextureCall(),
                ShaderCacheFaults.currentColorWaitsForOtherUniform(),
                ShaderCacheFaults.poppedMatrixWaitsForOtherUniform(),
                ShaderCacheFaults.matrixQueryDependsOnMode(),
                FramebufferFaults.newAttachmentMissesOpenScene(),
                FramebufferFaults.smallTargetShrinksScissorBox(),
                FramebufferFaults.viewportInFramebufferObjectCountsFromTop(),
                FramebufferFaults.windowClipIsMeasuredByViewport(),
                StencilFaults.stencilMaskWaitsForOtherStencilCall(),
                StencilFaults.maskedStencilClearIsSkipped(),
                StencilFaults.stencilClearOverrunsOddEdge(),
                StencilFaults.stencilOrderNeedsTopMaskBit(),
                StencilFaults.depthIsWrittenBeforeAlphaTest(),
                TextureUpdateFaults.subImageOvertakesQueuedDraws(),
                TextureUpdateFaults.subImageRowsStepByStoredTexelSize(),
                TextureUpdateFaults.subImageStoresLuminanceAsAlpha(),
                TextureUpdateFaults.automaticMipmapsWaitForCompleteTexture(),
                TextureUpdateFaults.nameDeletedTwiceIsGeneratedTwice(),
                TextureUpdateFaults.deletedTextureStaysOnOtherUnits(),
                TextureFunctionFaults.replaceTakesAlphaOfOpaqueTexture(),
                TextureFunctionFaults.scalesOutliveCombineMode(),
                TextureFunctionFaults.unitAfterGapSamplesBlack(),
                VertexFaults.firstIsIgnoredForBufferObjects(),
                VertexFaults.onlyFloatCoordinatesArePassedOn(),
                VertexFaults.longFanLosesItsCentre(),
                VertexFaults.pointsAndLinesAreCulled(),
                VertexFaults.rotationAxisIsNormalizedTooLate(),
                VertexFaults.lightsUseColorOfLastVertex(),
                VertexFaults.negativeLightingColorsAreZero());
    }
}
